// SQL that is extreme in one direction. `sql(n, dialect)` makes it with n of whatever it is named after.
// A shape is reviewed with no syntax finding unless `error` says which it gets.
// `schema` and `queries` make the files of those flags in the same way.
import { changes } from './changes.mjs';
import {
  assign,
  children,
  DEEP,
  drops,
  except,
  ifParts,
  indexes,
  LONG,
  lines,
  list,
  manyFindings,
  nest,
  OUTGROWN,
  partitions,
  procedure,
  TABLE,
  tables,
  variable,
  views,
  where,
  wideTable,
} from './pieces.mjs';
import { routines } from './routines.mjs';

// Those that the manual promises, in every dialect.
export const promised = [
  { name: 'ORs', sql: (n) => where(list(n, (i) => `a = ${i}`, ' OR ')) },
  { name: 'sums', sql: (n) => `${TABLE}SELECT ${list(n, () => 'a', ' + ')} FROM t;` },
  { name: 'UNION ALLs', sql: (n) => TABLE + list(n, (i) => `SELECT a FROM t WHERE id = ${i}`, ' UNION ALL ') },
  { name: 'tables', sql: tables },
  { name: 'findings on one line', sql: manyFindings, leastErrors: (n) => n },
  { name: 'nested queries', size: 200, sql: (n) => `${TABLE}SELECT a FROM ${nest(n, '(SELECT * FROM ', 't', ') x')};` },
  { name: 'open parentheses', sql: (n) => `SELECT ${'('.repeat(n)}`, error: /limit of 1000/ },
  { name: 'lines of an unclosed string', sql: (n) => `SELECT '${'DELETE FROM t;\n'.repeat(n)}`, error: /closed/ },
];

const expressions = [
  { name: 'ANDs', sql: (n) => where(list(n, (i) => `a <> ${i}`, ' AND ')) },
  { name: 'ranges', sql: (n) => where(list(n, (i) => `a > ${i} AND b < ${i}`, ' AND ')) },
  { name: 'ANDs in ORs', sql: (n) => where(list(n, (i) => `a = ${i} AND s LIKE '%${i}'`, ' OR ')) },
  { name: 'IN items', sql: (n) => where(`a NOT IN (${list(n, (i) => i)})`) },
  { name: 'subqueries', sql: (n) => where(list(n, (i) => `a IN (SELECT b FROM t x WHERE x.id = ${i})`, ' AND ')) },
  { name: 'CASE arms', sql: (n) => `${TABLE}SELECT CASE ${lines(n, (i) => `WHEN a = ${i} THEN ${i}`)} END FROM t;` },
  { name: 'casts', sql: (n) => `${TABLE}SELECT ${list(n, () => 'CAST(a AS char(9))')} FROM t;` },
  { name: 'arguments', sql: (n) => `${TABLE}SELECT coalesce(${list(n, () => 'a')}) FROM t;` },
  { name: 'NULL comparisons', sql: (n) => where(list(n, () => 'a = NULL', ' OR ')) },
  {
    name: 'CHECK terms',
    sql: (n) => `${TABLE}CREATE TABLE u (a int CHECK (${list(n, (i) => `a <> ${i}`, ' AND ')}));`,
  },
];

const queries = [
  { name: 'selected columns', sql: (n) => `${wideTable(n)}SELECT ${list(n, (i) => `c${i}`)} FROM t;` },
  { name: 'unknown columns', sql: (n) => `${wideTable(n)}SELECT ${list(n, (i) => `d${i}`)} FROM t;` },
  { name: 'unused columns', sql: (n) => `${wideTable(n)}SELECT c0 FROM (SELECT ${list(n, (i) => `c${i}`)} FROM t) x;` },
  {
    name: 'grouped and ordered columns',
    sql: (n) => {
      const columns = list(n, (i) => `c${i}`);
      return `${wideTable(n)}SELECT ${columns} FROM t GROUP BY ${columns} ORDER BY ${columns};`;
    },
  },
  {
    name: 'grouped expressions',
    sql: (n) => `${TABLE}SELECT ${list(n, (i) => `a + ${i}`)} FROM t GROUP BY ${list(n, (i) => `a + ${i}`)};`,
  },
  {
    name: 'joins',
    sql: (n) => `${TABLE}SELECT x0.a FROM t x0 ${lines(n, (i) => `JOIN t x${i + 1} ON x${i + 1}.id = x${i}.a`)};`,
  },
  {
    name: 'outer joins',
    sql: (n) => `${TABLE}SELECT x.a FROM t x ${lines(n, (i) => `LEFT JOIN t x${i} ON x${i}.id = x.a`)} WHERE x1.b = 1;`,
  },
  {
    name: 'joins with USING',
    dialects: except('tsql'),
    sql: (n) => `${TABLE}SELECT id FROM t ${lines(n, (i) => `JOIN t x${i} USING (id)`)};`,
  },
  {
    name: 'listed unknown tables',
    sql: (n) => `SELECT ${list(n, (i) => `c${i}`)} FROM ${list(n, (i) => `t${i}`)};`,
  },
  {
    name: 'CTEs',
    sql: (n) =>
      `${TABLE}WITH w0 AS (SELECT a, b FROM t), ${list(n, (i) => `w${i + 1} AS (SELECT a, b FROM w${i})`)} SELECT a FROM w${n};`,
  },
  {
    name: 'VALUES rows',
    dialects: except('oracle'),
    sql: (n) => `${TABLE}INSERT INTO t (id, a, s) VALUES ${list(n, (i) => `(${i}, 1, 'x')`)};`,
  },
  {
    name: 'inserted columns',
    sql: (n) => `${wideTable(n)}INSERT INTO t (id, ${list(n, (i) => `c${i}`)}) VALUES (0, ${list(n, (i) => i)});`,
  },
  { name: 'assignments', sql: (n) => `${wideTable(n)}UPDATE t SET ${list(n, (i) => `c${i} = ${i}`)} WHERE id = 1;` },
];

const definitions = [
  { name: 'columns', sql: wideTable },
  { name: 'indexes of a table', sql: (n) => wideTable(n) + lines(n, (i) => `CREATE INDEX i${i} ON t (c${i});`) },
  { name: 'columns of an index', sql: (n) => `${wideTable(n)}CREATE INDEX i ON t (${list(n, (i) => `c${i}`)});` },
  { name: 'added columns', sql: (n) => TABLE + lines(n, (i) => `ALTER TABLE t ADD c${i} int;`) },
  { name: 'ALTERs of an unknown table', sql: (n) => lines(n, (i) => `ALTER TABLE t ADD c${i} int;`) },
  { name: 'dropped columns', sql: (n) => wideTable(n) + lines(n, (i) => `ALTER TABLE t DROP COLUMN c${i};`) },
  {
    name: 'actions of an ALTER',
    dialects: ['postgres', 'mysql', 'mariadb'],
    sql: (n) => `ALTER TABLE t ${list(n, (i) => `ADD c${i} int`)};`,
  },
  { name: 'unnamed constraints', sql: (n) => `CREATE TABLE t (a int, ${list(n, (i) => `CHECK (a <> ${i})`)});` },
  {
    name: 'foreign keys to a table',
    sql: (n) => TABLE + lines(n, (i) => `CREATE TABLE u${i} (a int, FOREIGN KEY (a) REFERENCES t (id));`),
  },
  { name: 'dropped tables', benchSize: LONG / 2, sql: (n) => tables(n) + lines(n, (i) => `DROP TABLE t${i};`) },
  { name: 'remade tables', benchSize: LONG / 2, sql: (n) => lines(n, () => `${TABLE}DROP TABLE t;`) },
  {
    name: 'views on views',
    dialects: except('tsql'),
    sql: (n) =>
      `${TABLE}CREATE VIEW v0 AS SELECT a FROM t;${lines(n, (i) => `CREATE VIEW v${i + 1} AS SELECT a FROM v${i};`)}ALTER TABLE t DROP COLUMN a;`,
  },
  {
    name: 'locks in a transaction',
    dialects: ['postgres'],
    sql: (n) => `BEGIN;\n${lines(n, (i) => `ALTER TABLE t${i} ADD a int; UPDATE t${i} SET a = 1;`)}COMMIT;`,
  },
  {
    name: 'enum values',
    dialects: ['postgres'],
    sql: (n) => `CREATE TYPE e AS ENUM ('a');\nBEGIN;\n${lines(n, (i) => `ALTER TYPE e ADD VALUE 'v${i}';`)}COMMIT;`,
  },
  {
    name: 'partitions',
    dialects: ['postgres'],
    sql: partitions,
  },
];

const scripts = [
  {
    name: 'variables',
    dialects: except('sqlite'),
    sql: (n, dialect) =>
      TABLE +
      procedure(
        dialect,
        Array.from({ length: n }, (_, i) => `v${i}`),
        lines(n, (i) => `UPDATE t SET a = ${variable(dialect, `v${i}`)} WHERE id = 1;`),
      ),
  },
  {
    name: 'IFs in a routine',
    dialects: except('sqlite'),
    sql: (n, dialect) =>
      procedure(
        dialect,
        ['v'],
        lines(n, (i) => ifParts(dialect).join(assign(dialect, 'v', i))),
      ),
  },
  { name: 'waivers', sql: (n) => lines(n, () => 'DELETE FROM t; -- sqlreview-ignore dml/require-where -- meant') },
  {
    name: 'waivers of one statement',
    sql: (n) => lines(n, () => '-- sqlreview-ignore query/null-comparison') + where(list(n, () => 'a = NULL', ' OR ')),
  },
  {
    name: 'waivers on one line',
    sql: (n) => list(n, () => 'DELETE FROM t; /* sqlreview-ignore dml/require-where */', ' '),
  },
  { name: 'bytes of a name', sql: (n) => `CREATE TABLE ${'n'.repeat(4096 + n)} (a int);`, error: /limit of 4096/ },
  {
    name: "bytes of a column's name",
    sql: (n) => `CREATE TABLE t (${'n'.repeat(4096 + n)} int);`,
    error: /limit of 4096/,
  },
  { name: 'comments', sql: (n) => `SELECT ${lines(n, () => '/* a */ -- b')} 1 FROM t;` },
  { name: 'syntax errors', sql: (n) => list(n, () => 'DELETE FROM t WHERE = 1;', ' '), error: /expected/ },
  { name: 'unclosed comments', sql: (n) => 'SELECT 1 /* a\n'.repeat(n), dialects: except('sqlite'), error: /closed/ },
];

const nesting = [
  { name: 'nested parentheses', sql: (n) => where(nest(n, '(', 'a = 1', ')')) },
  { name: 'nested conditions', sql: (n) => where(nest(n / 2, '(a = 1 OR (b = 2 AND ', 'a = 1', '))')) },
  { name: 'nested NOTs', sql: (n) => where(nest(n, 'NOT ', 'a = 1', '')) },
  { name: 'nested calls', sql: (n) => where(`${nest(n, 'coalesce(b, ', 'a', ')')} = 1`) },
  { name: 'nested CASEs', sql: (n) => where(`${nest(n, 'CASE WHEN a = 1 THEN b ELSE ', 'a', ' END')} = 1`) },
  { name: 'nested INs', sql: (n) => where(nest(n, 'a IN (SELECT b FROM t WHERE ', 'a = 1', ')')) },
  { name: 'nested sources', sql: (n) => `${TABLE}SELECT a FROM ${nest(n, '(SELECT a, b FROM ', 't', ') x')};` },
  {
    name: 'nested doubling stars',
    size: 200,
    sql: (n) => `${TABLE}SELECT 1 FROM ${nest(n, '(SELECT x.*, x.* FROM ', 't x', ') x')};`,
  },
  {
    name: 'nested IFs',
    dialects: except('sqlite'),
    size: DEEP / 2,
    sql: (n, dialect) => {
      const [open, close] = ifParts(dialect);
      return procedure(dialect, ['v'], nest(n, open, 'DELETE FROM t;\n', close));
    },
  },
].map((shape) => ({ size: DEEP, ...shape }));

// Half of the input makes something large, and the other half uses it again and again.
const LONG_NAME = 'n'.repeat(4000);
// As wide as MySQL allows.
const WIDEST = wideTable(4000);
const products = [
  ['stars on the widest table', (n) => WIDEST + lines(n, () => 'SELECT * FROM t;')],
  ['inserts into the widest table', (n) => WIDEST + lines(n, (i) => `INSERT INTO t (id) VALUES (${i});`)],
  [
    'uses of a long column name',
    (n) =>
      `CREATE TABLE t (${LONG_NAME} int NOT NULL PRIMARY KEY, a int);${lines(n, () => 'INSERT INTO t (a) VALUES (1);')}`,
  ],
  ['stars on a wide table', (n) => wideTable(n) + lines(n, () => 'SELECT * FROM t;')],
  ['inserts into a wide table', (n) => wideTable(n) + lines(n, (i) => `INSERT INTO t (id) VALUES (${i});`)],
  ['bare inserts into a wide table', (n) => wideTable(n) + lines(n, (i) => `INSERT INTO t VALUES (${i});`)],
  ['misspellings in a wide table', (n) => wideTable(n) + lines(n, (i) => `SELECT d${i} FROM t;`)],
  ['misspelt tables', (n) => tables(n) + lines(n, (i) => `SELECT a FROM u${i};`)],
  [
    'queries on many indexes',
    (n) => wideTable(n) + indexes(n) + lines(n, (i) => `SELECT id FROM t WHERE c${i} + 1 = 2 GROUP BY id;`),
  ],
  ['drops of indexed columns', (n) => wideTable(n) + indexes(n) + drops(n)],
  ['drops of columns in views', (n) => wideTable(n) + views(n) + drops(n), except('tsql')],
  [
    'drops of columns in one view',
    (n) => `${wideTable(n)}CREATE VIEW v AS SELECT ${list(n, (i) => `c${i}`)} FROM t;${drops(n)}`,
    except('tsql'),
  ],
  [
    'renames of columns',
    (n) => wideTable(n) + indexes(n) + lines(n, (i) => `ALTER TABLE t RENAME COLUMN c${i} TO d${i};`),
    except('tsql'),
  ],
  [
    'renames of a wide table',
    (n) => wideTable(n) + lines(n / 2, () => 'ALTER TABLE t RENAME TO u; ALTER TABLE u RENAME TO t;'),
    except('tsql'),
  ],
  [
    'changes of a referenced table',
    (n) => TABLE + children(n) + lines(n, (i) => `ALTER TABLE t ADD c${i} int; DELETE FROM t WHERE id = 1;`),
  ],
  [
    'truncations of a referenced table',
    (n) => TABLE + children(n) + lines(n, () => 'TRUNCATE TABLE t;'),
    except('sqlite'),
  ],
  [
    'type changes among checks',
    (n) =>
      `CREATE TABLE t (${list(n, (i) => `c${i} int CHECK (c${i} > 0)`)});${lines(n, (i) => `ALTER TABLE t ALTER c${i} TYPE bigint, ALTER c${i} SET NOT NULL;`)}`,
    ['postgres'],
  ],
  ['moves of columns', (n) => wideTable(n) + lines(n, (i) => `ALTER TABLE t MODIFY c${i} bigint AFTER id;`), ['mysql']],
  ['equal indexes', (n) => TABLE + lines(n, () => 'CREATE INDEX ON t (a, b);'), ['postgres']],
  [
    'overloads',
    (n) => lines(n, (i) => `CREATE FUNCTION f(a y${i}) RETURNS int LANGUAGE sql AS 'SELECT 1'; SELECT f(1);`),
    ['postgres'],
  ],
  [
    'schemas in a search path',
    (n) => `SET search_path = ${list(n, (i) => `s${i}`)};${lines(n, (i) => `SELECT a FROM t${i};`)}`,
    ['postgres'],
  ],
  [
    'savepoints',
    (n) =>
      `BEGIN;${lines(n, (i) => `SAVEPOINT s${i}; CREATE TABLE t${i} (a int);`)}${lines(n, (i) => `ROLLBACK TO s${n - 1 - i};`)}COMMIT;`,
    ['postgres'],
  ],
  [
    'uses of a long enum',
    (n) =>
      `CREATE TYPE e AS ENUM (${list(n, (i) => `'v${i}'`)}); CREATE TABLE t (a e);${lines(n, (i) => `INSERT INTO t (a) VALUES ('w${i}');`)}`,
    ['postgres'],
  ],
  ['findings in a long name', (n) => `CREATE TABLE ${LONG_NAME} (${list(n, (i) => `price${i} float`)});`],
  [
    'uses of a wide CTE',
    (n) =>
      `WITH w AS (SELECT ${list(n, (i) => `1 AS c${i}`)} FROM t) ${list(n, () => 'SELECT * FROM w', ' UNION ALL ')};`,
  ],
  [
    'columns of many joined tables',
    (n) =>
      `${lines(n, (i) => `CREATE TABLE t${i} (c${i} int);`)}SELECT ${list(n, (i) => `c${i}`)} FROM ${list(n, (i) => `t${i}`)};`,
  ],
  ['columns under nested stars', (n) => `${wideTable(n)}SELECT c0 FROM ${nest(DEEP, '(SELECT * FROM ', 't', ') x')};`],
  [
    'terms under nested conditions',
    (n) =>
      where(
        nest(
          DEEP / 2,
          '(a = 1 OR (b = 2 AND ',
          list(n, (i) => `a <> ${i}`, ' AND '),
          '))',
        ),
      ),
  ],
  [
    'terms under nested calls',
    (n) =>
      where(
        `${nest(
          DEEP,
          'coalesce(b, ',
          list(n, () => 'a', ' + '),
          ')',
        )} = 1`,
      ),
  ],
  [
    'terms under nested queries',
    (n) =>
      where(
        nest(
          DEEP,
          'a IN (SELECT 1 FROM t x WHERE ',
          list(n, (i) => `t.a <> ${i}`, ' AND '),
          ')',
        ),
      ),
  ],
].map(([name, sql, dialects]) => ({ name, sql, dialects, benchSize: LONG / 2 }));

// A short statement stands for many columns. The model follows them up to an allowance, and then says so.
const copies = [
  ['copies of a wide table', (n) => WIDEST + lines(n, (i) => `CREATE TABLE u${i} (LIKE t);`), ['postgres', 'mysql']],
  ['heirs of a wide table', (n) => WIDEST + lines(n, (i) => `CREATE TABLE u${i} () INHERITS (t);`), ['postgres']],
  ['tables from a wide star', (n) => WIDEST + lines(n, (i) => `CREATE TABLE u${i} AS SELECT * FROM t;`), ['sqlite']],
  ['views of a wide star', (n) => WIDEST + lines(n, (i) => `CREATE VIEW v${i} AS SELECT * FROM t;`), ['oracle']],
  ['changes of many partitions', (n) => partitions(n) + lines(n, (i) => `ALTER TABLE t ADD c${i} int;`), ['postgres']],
].map(([name, sql, dialects]) => ({ name, sql, dialects, size: 1000, error: OUTGROWN }));

// The other formats and verbs. `args` come in place of `check --format json`.
const outputs = [
  ...['text', 'sarif', 'gitlab', 'github', 'junit', 'markdown'].map((format) => ({
    name: `findings on one line, as ${format}`,
    args: ['check', '--preset', 'all', '--format', format],
    sql: manyFindings,
    output: /dml\/require-where/,
  })),
  ...[
    ['fixes in one statement', (n) => where(list(n, () => 'a = NULL', ' OR '))],
    ['fixes on one line', (n) => list(n, () => 'SELECT a FROM t WHERE a = NULL;', ' ')],
    ['fixes on their own lines', (n) => lines(n, () => 'SELECT a FROM t WHERE a = NULL;')],
  ].map(([name, sql]) => ({
    name,
    sql,
    args: ['fix', '--preset', 'all', '--unsafe', '--diff'],
    output: /^\+.*IS NULL/m,
  })),
  { name: 'statements on one line, split', args: ['split'], sql: manyFindings, output: /delete/ },
  { name: 'selected columns, listed', args: ['columns'], sql: queries[0].sql, output: /c7/ },
].map((shape) => ({ dialects: ['postgres'], ...shape }));

// Linear, but each statement or column costs as much as one may: thousands of columns, or hundreds of tables.
const COSTLY = [
  'stars on the widest table',
  'inserts into the widest table',
  'bare inserts into an old wide table',
  'changes of a referenced table',
  'retypes of a referenced key',
  'truncations along a chain of keys',
  'NOT NULLs among checks',
  'findings in a long name',
];

export const others = [
  ...expressions,
  ...queries,
  ...definitions,
  ...scripts,
  ...nesting,
  ...products,
  ...changes,
  ...routines,
  ...copies,
  ...outputs,
].map((shape) => (COSTLY.includes(shape.name) ? { ...shape, size: 300, benchSize: 3000 } : shape));

/** The files of one review of a shape, and the program's arguments in their folder. */
export function reviewOf(shape, dialect, size) {
  const files = { 'input.sql': shape.sql(size, dialect) };
  const args = [...(shape.args ?? ['check', '--preset', 'all', '--format', 'json']), '--dialect', dialect, 'input.sql'];
  for (const kind of ['schema', 'queries'].filter((name) => shape[name])) {
    files[`${kind}.sql`] = shape[kind](size, dialect);
    args.push(`--${kind}`, `${kind}.sql`);
  }
  return { files, args };
}
