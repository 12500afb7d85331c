-- Tables and everyday changes that every dialect reads.
CREATE TABLE depot (
    depot_id integer NOT NULL PRIMARY KEY,
    depot_name varchar(80) NOT NULL,
    depot_country char(2) NOT NULL
);
CREATE TABLE carrier (
    carrier_id integer NOT NULL PRIMARY KEY,
    carrier_name varchar(80) NOT NULL UNIQUE,
    contract_rate decimal(8, 2) DEFAULT 0 NOT NULL
);
CREATE TABLE parcel (
    parcel_id integer NOT NULL PRIMARY KEY,
    origin_depot_id integer NOT NULL REFERENCES depot (depot_id),
    parcel_carrier_id integer,
    shipped_on date NOT NULL,
    shipped_week integer NOT NULL,
    parcel_state varchar(20) NOT NULL,
    weight_grams integer CHECK (weight_grams > 0),
    declared_value decimal(12, 2),
    postage_charged decimal(12, 2),
    CONSTRAINT parcel_carrier FOREIGN KEY (parcel_carrier_id) REFERENCES carrier (carrier_id)
);
CREATE TABLE claim (
    claim_id integer NOT NULL PRIMARY KEY,
    claimed_parcel_id integer NOT NULL REFERENCES parcel (parcel_id),
    claim_reason varchar(40),
    refund_amount decimal(12, 2) NOT NULL
);
CREATE INDEX parcel_by_week ON parcel (shipped_week, origin_depot_id);
CREATE UNIQUE INDEX claim_by_parcel ON claim (claimed_parcel_id);
ALTER TABLE claim ADD settled_on date;
CREATE VIEW open_claim AS SELECT claim_id, refund_amount FROM claim WHERE settled_on IS NULL;
INSERT INTO depot (depot_id, depot_name, depot_country) VALUES (1, 'Harbour Road', 'IE');
INSERT INTO carrier (carrier_id, carrier_name, contract_rate) VALUES (7, 'Night Freight', 4.25);
UPDATE parcel SET parcel_state = 'lost', declared_value = NULL WHERE parcel_id = 4711;
DELETE FROM claim WHERE claimed_parcel_id IN (SELECT parcel_id FROM parcel WHERE shipped_week < 10);
DROP VIEW open_claim;
ALTER TABLE claim DROP COLUMN settled_on;
