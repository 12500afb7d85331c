import assert from 'node:assert/strict';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CLEAN, findingsOf, POSTGRES, pathsOf, project, UNBOUNDED } from './support.mjs';

const check = ['check', ...POSTGRES];

test('a folder is searched for SQL, in the order of its numbers', () => {
  const names = ['V10__b.sql', 'V2__a.SQL', 'notes.txt', 'sub/c.sql', '.git/d.sql', 'node_modules/e.sql'];
  const here = project(Object.fromEntries(names.map((name) => [`db/${name}`, CLEAN])));
  assert.deepEqual(pathsOf(here.json([...check, 'db/'])), ['db/V2__a.SQL', 'db/V10__b.sql', 'db/sub/c.sql']);
  assert.deepEqual(pathsOf(here.json([...check, 'db/notes.txt'])), ['db/notes.txt']);
  assert.deepEqual(pathsOf(here.json([...check, './db/sub/../sub/c.sql', 'db/sub'])), ['./db/sub/../sub/c.sql']);
});

test('standard input and named pipes are read to their end', () => {
  const here = project();
  const input = CLEAN.repeat(20_000) + UNBOUNDED;
  assert.deepEqual(findingsOf(here.json([...check, '-'], { input })), ['-:20001:1 error dml/require-where']);
  assert.equal(here.shell(`echo '${UNBOUNDED}' | "$0" check --dialect postgres /dev/stdin`).status, 1);
});

test('a loop of links ends, and each file is reviewed once', () => {
  const here = project({ 'db/a.sql': CLEAN, 'elsewhere/b.sql': CLEAN });
  symlinkSync('.', join(here.root, 'db/again'));
  symlinkSync('../elsewhere', join(here.root, 'db/linked'));
  assert.deepEqual(pathsOf(here.json([...check, 'db'])), ['db/a.sql', 'db/linked/b.sql']);
});

test('what cannot be read stops the review', () => {
  const here = project({ 'db/a.sql': CLEAN, 'docs/a.txt': '', 'huge.sql': '' });
  symlinkSync('self.sql', join(here.root, 'db/self.sql'));
  truncateSync(join(here.root, 'huge.sql'), 2 ** 31 + 1);
  here.assertRefuses([...check, 'db/a.sql', 'gone.sql'], /gone.sql: No such file/);
  here.assertRefuses([...check, 'db'], /db\/self.sql: Too many levels/);
  here.assertRefuses([...check, 'docs'], /no SQL file under docs/);
  here.assertRefuses([...check, 'huge.sql'], /huge.sql: .*limit of 2 GB/);
  here.assertRefuses([...check, 'db/a.sql', '--schema', 'gone.sql'], /gone.sql: No such file/);
  here.assertRefuses([...check, 'db/a.sql', '--queries', 'docs'], /no SQL file under docs/);
});

test('the schema and the queries are not reviewed', () => {
  const here = project({ 'a.sql': CLEAN, 'schema.sql': 'CREATE TABLE invoice (id int);', 'q.sql': UNBOUNDED });
  const report = here.json([...check, '--schema', 'schema.sql', '--queries', 'q.sql', 'a.sql']);
  assert.deepEqual([report.exit, pathsOf(report)], [0, ['a.sql']]);
});

test("an empty file passes, and a mapped one may end at a page's end", () => {
  const here = project({ 'empty.sql': '', 'pages.sql': 'DELETE FROM invoice'.padStart(1 << 20, '\n') });
  const report = here.json([...check, 'empty.sql', 'pages.sql']);
  assert.deepEqual(findingsOf(report), ['pages.sql:1048558:1 error dml/require-where']);
});

test('however a file was saved, its findings are in the same places', () => {
  const sql = `-- café\n/* é */ ${UNBOUNDED}`;
  const utf16 = () => Buffer.from(`\ufeff${sql}`, 'utf16le');
  const savings = [
    [sql],
    [`\ufeff${sql}`],
    [sql.replaceAll('\n', '\r\n')],
    [utf16()],
    [utf16().swap16()],
    [Buffer.from(sql, 'latin1')],
    [Buffer.from(sql, 'utf16le'), '--encoding', 'UTF-16LE'],
  ];
  for (const [bytes, ...flags] of savings) {
    const report = project({ 'a.sql': bytes }).json([...check, ...flags, 'a.sql']);
    assert.deepEqual(findingsOf(report), ['a.sql:2:9 error dml/require-where']);
  }
  project({ 'a.sql': utf16().subarray(0, -1) }).assertRefuses([...check, 'a.sql'], /a.sql: line 2 is not valid UTF-16/);
});

test('nesting up to the limit needs no large stack from the shell', () => {
  const here = project({ 'deep.sql': `SELECT ${'abs('.repeat(300)}1${')'.repeat(300)};` });
  for (const limit of ['-s', '-S -s']) {
    assert.equal(here.shell(`ulimit ${limit} 128 && "$0" check --dialect postgres deep.sql`).status, 0, limit);
  }
});
