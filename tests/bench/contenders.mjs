// An input is {paths, bytes}. A contender is {label, bytes, run}, where run() gives {seconds, peakKilobytes}.
// One that serves requests has no bytes, and also gives p99Seconds.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { historyRows } from './history.mjs';
import { route } from './http.mjs';

const inputOf = (paths) => ({ paths, bytes: paths.reduce((sum, path) => sum + statSync(path).size, 0) });

export function contendersIn(build) {
  const folder = join(build, 'bench');
  const tool = (name, args) => JSON.parse(execFileSync(join(folder, name), args, { encoding: 'utf8' }));

  // Exit status 1 is a review with findings, for Squawk as for us.
  const wholeProcess = (label, command, input, worstStatus = 1) => ({
    label,
    bytes: input.bytes,
    run() {
      const cost = tool('time-process', [...command, ...input.paths]);
      if (cost.status > worstStatus) throw new Error(`${command.join(' ')} exited with ${cost.status}`);
      return cost;
    },
  });

  return {
    /** Writes files, given as texts by their paths. */
    write(name, files) {
      const root = join(folder, 'inputs', name);
      rmSync(root, { recursive: true, force: true });
      const paths = Object.entries(files).map(([path, text]) => {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), text);
        return join(root, path);
      });
      return inputOf(paths);
    },

    /** A file too large to hold as a text. Each takes the last one's place. */
    writeLarge(write) {
      const path = join(folder, 'inputs', 'large.sql');
      mkdirSync(dirname(path), { recursive: true });
      process.on('exit', () => rmSync(path, { force: true }));
      write(path);
      return inputOf([path]);
    },

    file: (path) => inputOf([path]),

    sqlFilesUnder(root) {
      const names = readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.sql'));
      if (!names.length) throw new Error(`no .sql file under ${root}`);
      return inputOf(names.sort().map((name) => join(root, name)));
    },

    /** The files that every one of the parsers reads to the end, as stopping at an error is quick. */
    acceptedBy(parsers, input) {
      const refused = new Set(parsers.flatMap((parser) => tool('time-parser', [parser, ...input.paths]).refused));
      return inputOf(input.paths.filter((_, index) => !refused.has(index)));
    },

    /** One of our dialects, or libpg_query. */
    parser: (name, input) => ({
      label: name === 'libpg_query' ? name : 'sqlreview',
      isPeer: name === 'libpg_query',
      bytes: input.bytes,
      run() {
        const cost = tool('time-parser', [name, ...input.paths]);
        if (cost.refused.length) throw new Error(`the ${name} parser refuses ${input.paths[cost.refused[0]]}`);
        return cost;
      },
    }),

    check(dialect, input, { label = 'sqlreview', flags = [], threads = 1, worstStatus } = {}) {
      const command = [join(build, 'sqlreview'), 'check', '--dialect', dialect, '--threads', `${threads}`, ...flags];
      return wholeProcess(label, command, input, worstStatus);
    },

    lineCount: (input) => wholeProcess('wc -l', ['/usr/bin/wc', '-l'], input, 0),

    route: (path, body) => route(build, path, body),

    historyRows: () => historyRows(build),

    squawk(input) {
      // npm's `squawk` command is a Node script around this, and would add Node's start-up to the peer's time.
      const binary = join(folder, `node_modules/@squawk-cli/${process.platform}-${process.arch}/bin/squawk`);
      return { ...wholeProcess('Squawk', [binary, '--reporter', 'gcc'], input), isPeer: true };
    },
  };
}
