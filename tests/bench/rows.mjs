// The benchmark's table. A row's `pair` makes its inputs and gives two contenders. Its ratio is the second one's time
// over the first one's, and may have the goal of `atLeast` or `atMost` something. `turns` caps a slow row's turns.
import { analyticQueries } from './analytic_queries.mjs';
import * as mysql from './dialects/mysql.mjs';
import * as oracle from './dialects/oracle.mjs';
import * as sqlite from './dialects/sqlite.mjs';
import * as tsql from './dialects/tsql.mjs';
import { writeDump } from './dump.mjs';
import { migrations, tables } from './migrations.mjs';
import { seededRandom } from './random.mjs';

const MEGABYTE = 1e6;
const STATEMENT = 'CREATE INDEX invoice_due ON invoice (due_at);\n';

/** For each dialect, a script of about that many bytes. */
const scriptMakers = {
  postgres: analyticQueries,
  ...Object.fromEntries(
    Object.entries({ mysql, mariadb: mysql, tsql, oracle, sqlite }).map(([dialect, { script }]) => [
      dialect,
      (bytes) => script(seededRandom(1), bytes),
    ]),
  ),
};

export function benchmarkRows(bench, realFolder, realProcedure) {
  const script = (name, sql) => bench.write(name, { 'input.sql': sql });
  const queries = (megabytes) => script(`queries-${megabytes}`, analyticQueries(megabytes * MEGABYTE));
  const statement = () => script('statement', STATEMENT);
  const parsers = (input) => [bench.parser('postgres', input), bench.parser('libpg_query', input)];
  const reviewers = (input) => [bench.check('postgres', input), bench.squawk(input)];
  const besideOneStatement = (input) => [
    bench.check('tsql', input),
    { ...bench.squawk(statement()), label: 'Squawk, 1' },
  ];
  const onThreads = (input) =>
    [2, 1].map((threads) => bench.check('postgres', input, { threads, label: `--threads ${threads}` }));

  const rows = [
    { name: 'Parse 1.5 MB of analytic queries', atLeast: 2, pair: () => parsers(queries(1.5)) },
    {
      name: 'Check 15 MB of them with no rules',
      atLeast: 3,
      pair() {
        const input = queries(15);
        const ours = bench.check('postgres', input, { flags: ['--preset', 'none'], worstStatus: 0 });
        return [ours, bench.parser('libpg_query', input)];
      },
    },
    { name: 'Review 1.5 MB of analytic queries', atLeast: 5, pair: () => reviewers(queries(1.5)) },
    { name: 'Review 285 migrations', atLeast: 1, pair: () => reviewers(bench.write('migrations', migrations(285))) },
    { name: 'Review one statement', atLeast: 1, pair: () => reviewers(statement()) },
    {
      name: 'Review a T-SQL procedure of 1,133 lines',
      atLeast: 1,
      pair: () => besideOneStatement(script('procedure', tsql.longProcedure(seededRandom(1), 1133))),
    },
    {
      name: 'Replay ten times the tables',
      atMost: 11,
      pair: () =>
        [10_000, 100_000].map((count) =>
          bench.check('postgres', script(`tables-${count}`, tables(count)), { label: `${count}` }),
        ),
    },
    ...Object.entries(scriptMakers).map(([dialect, makeScript]) => ({
      name: `Ten times the input, ${dialect}`,
      atMost: 11,
      pair: () =>
        [1.5, 15].map((size) =>
          bench.check(dialect, script(`${dialect}-${size}`, makeScript(size * MEGABYTE)), { label: `${size} MB` }),
        ),
    })),
    {
      name: 'Review 200 files on two threads',
      atLeast: 1.7,
      pair() {
        const file = (_, number) => [`report-${number}.sql`, analyticQueries(75_000, number + 1)];
        return onThreads(bench.write('reports', Object.fromEntries(Array.from({ length: 200 }, file))));
      },
    },
    ...[
      ['COPY', 3],
      ['INSERT', 1],
    ].map(([style, turns]) => ({
      name: `Review a dump of 1 GB with ${style}`,
      turns,
      pair() {
        const input = bench.writeLarge((path) => writeDump(path, 1000 * MEGABYTE, style));
        return [bench.lineCount(input), bench.check('postgres', input)];
      },
    })),
    ...[
      ['Check', 'check', 0.5],
      ['Store', 'reviews', 0.1],
    ].map(([verb, name, atLeast]) => ({
      name: `${verb} one statement over HTTP`,
      atLeast,
      turns: 5,
      pair: () => [bench.route(`/api/v1/${name}`, { dialect: 'postgres', sql: STATEMENT }), bench.route('/healthz')],
    })),
    ...bench.historyRows(),
  ];
  if (realProcedure) {
    rows.push({
      name: 'Review a real T-SQL file',
      atLeast: 1,
      pair: () => besideOneStatement(bench.file(realProcedure)),
    });
  }
  if (!realFolder) return rows;

  const real = bench.sqlFilesUnder(realFolder);
  const parsed = bench.acceptedBy(['postgres', 'libpg_query'], real);
  const named = ({ paths }) => `real SQL, ${paths.length} ${paths.length === 1 ? 'file' : 'files'}`;
  return [
    ...rows,
    { name: `Parse ${named(parsed)}`, atLeast: 2, pair: () => parsers(parsed) },
    { name: `Review ${named(real)}`, atLeast: 1, pair: () => reviewers(real) },
    { name: 'Review real SQL on two threads', pair: () => onThreads(real) },
  ];
}
