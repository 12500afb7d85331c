import assert from 'node:assert/strict';
import { test } from 'node:test';
import { POSTGRES, project, UNBOUNDED } from './support.mjs';

test('a dump whose pages are given back keeps its findings and lines', () => {
  const rows = 1_000_000;
  const data = '1\tsome words that fill the row up\t\\N\n'.repeat(rows);
  const { run } = project({ 'dump.sql': `COPY invoice FROM stdin;\n${data}\\.\n${UNBOUNDED}` });
  const { stdout } = run(['check', ...POSTGRES, 'dump.sql']);
  assert.match(stdout, new RegExp(`^dump.sql:${rows + 3}:1: error: .*\n.*DELETE FROM invoice;`, 'm'));
  assert.match(stdout, /\(2 statements\)/);
});

test('routines are bound at the end of the file, however many there are', () => {
  // The trees of the first are kept, and the later ones are parsed again.
  const count = 3000;
  const routine = (_, number) => `CREATE PROCEDURE p${number} AS SELECT id, misspelt FROM made_later;\nGO\n`;
  const sql = `${Array.from({ length: count }, routine).join('')}CREATE TABLE made_later (id int PRIMARY KEY);\n`;
  const { files } = project({ 'routines.sql': sql }).json(['check', '--dialect', 'tsql', 'routines.sql']);
  const unknown = files[0].findings.filter(({ rule }) => rule === 'query/unknown-column');
  assert.equal(unknown.length, count);
  assert.ok(unknown.every(({ message }) => message.includes('misspelt')));
});
