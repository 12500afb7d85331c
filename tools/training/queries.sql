-- Queries on schema.sql that every dialect reads, in the styles that people write.
SELECT d.depot_name, c.carrier_name, COUNT(*) AS parcels, SUM(p.postage_charged) AS postage
FROM parcel p
JOIN depot d ON d.depot_id = p.origin_depot_id
LEFT JOIN carrier c ON c.carrier_id = p.parcel_carrier_id
WHERE p.shipped_week BETWEEN 14 AND 26 AND p.parcel_state <> 'cancelled'
GROUP BY d.depot_name, c.carrier_name
HAVING COUNT(*) > 100
ORDER BY postage DESC, d.depot_name;

with weekly as (
    select shipped_week, depot_country,
           sum(postage_charged - contract_rate * weight_grams / 1000) margin,
           sum(case when parcel_state = 'lost' then declared_value else 0 end) lost_value,
           avg(cast(weight_grams as decimal(12, 2))) mean_weight
    from parcel, depot, carrier
    where origin_depot_id = depot_id
      and parcel_carrier_id = carrier_id
      and depot_country in ('IE', 'NL', 'PT', 'SE')
      and shipped_week >= 2
    group by shipped_week, depot_country
)
select later.depot_country, later.shipped_week, round(later.margin / earlier.margin, 2) growth,
       later.lost_value, earlier.mean_weight
from weekly later, weekly earlier
where later.depot_country = earlier.depot_country
  and later.shipped_week = earlier.shipped_week + 1
  and earlier.margin > 0
order by later.depot_country, later.shipped_week;

select carrier_name, claim_reason, refunds, place
from (select carrier_name, claim_reason, sum(refund_amount) as refunds,
             rank() over (partition by carrier_name order by sum(refund_amount) desc) as place
      from claim, parcel, carrier
      where claimed_parcel_id = parcel_id
        and parcel_carrier_id = carrier_id
        and (   (parcel_state = 'damaged' and declared_value between 50.00 and 500.00)
             or (parcel_state = 'lost' and weight_grams < 2000))
      group by carrier_name, claim_reason) ranked
where place <= 3
order by carrier_name, place;

select depot_name, depot_country, parcel_id, coalesce(declared_value, 0) - postage_charged as exposure
from parcel, depot
where origin_depot_id = depot_id
  and postage_charged > (select 1.5 * avg(postage_charged) from parcel where shipped_week = 12)
  and not exists (select 1 from claim where claimed_parcel_id = parcel_id)
union all
select depot_name, depot_country, parcel_id, refund_amount
from parcel, depot, claim
where origin_depot_id = depot_id
  and claimed_parcel_id = parcel_id
  and claim_reason like 'late%'
  and refund_amount is not null;

SELECT parcel_id, parcel_state, shipped_on FROM parcel WHERE parcel_id = 4711;
