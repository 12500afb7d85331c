// Runs the rows of rows.mjs and prints their figures. `make bench` builds what it needs.
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chartOf } from './chart.mjs';
import { contendersIn } from './contenders.mjs';
import { benchmarkRows } from './rows.mjs';

const { values: options } = parseArgs({
  options: {
    build: { type: 'string', default: 'build' },
    turns: { type: 'string', default: '7' },
    only: { type: 'string', default: '' },
    real: { type: 'string', default: '' },
    tsql: { type: 'string', default: '' },
  },
});
const turns = Number(options.turns);
if (!(turns >= 1)) throw new Error('--turns must be 1 or more');

/** The contenders take turns, so that a busy spell on the machine falls on both. */
async function bestCosts(contenders, mostTurns = turns) {
  const best = [];
  for (let turn = 0; turn < Math.min(turns, mostTurns); turn++) {
    for (const [index, contender] of contenders.entries()) {
      const cost = await contender.run();
      if (turn === 0 || cost.seconds < best[index].seconds) best[index] = cost;
    }
  }
  return best;
}

function printLine(name, label, ...figures) {
  console.log(name.padEnd(42) + label.padEnd(12) + figures.map((figure) => figure.padStart(10)).join(''));
}

function figuresOf({ bytes }, { seconds, peakKilobytes, p99Seconds }) {
  const milliseconds = ((p99Seconds ?? seconds) * 1e3).toFixed(2);
  const rate = p99Seconds ? `${(1 / seconds).toFixed(0)}/s` : bytes ? (bytes / 1e6 / seconds).toFixed(1) : '';
  return [
    p99Seconds ? `p99 ${milliseconds}` : milliseconds,
    rate,
    peakKilobytes ? (peakKilobytes / 1e3).toFixed(1) : '',
  ];
}

function goalOf({ atLeast, atMost }, ratio) {
  if (atLeast === undefined && atMost === undefined) return '';
  const holds = atLeast === undefined ? ratio <= atMost : ratio >= atLeast;
  return `   ${atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`}${holds ? '' : ': missed'}`;
}

const rows = benchmarkRows(contendersIn(options.build), options.real, options.tsql).filter(({ name }) =>
  name.includes(options.only),
);
if (!rows.length) throw new Error(`no row's name has "${options.only}"`);

console.log(`${cpus()[0]?.model ?? process.arch}, ${cpus().length} cores; the best of ${turns} turns\n`);
printLine('', '', 'ms', 'MB/s', 'peak MB', 'ratio', '   goal'.padEnd(10));
const comparisons = [];
for (const row of rows) {
  const [first, second] = await row.pair();
  const [firstCost, secondCost] = await bestCosts([first, second], row.turns);
  const ratio = secondCost.seconds / firstCost.seconds;
  printLine(row.name, first.label, ...figuresOf(first, firstCost));
  printLine('', second.label, ...figuresOf(second, secondCost), ratio.toFixed(2), goalOf(row, ratio));
  const bars = [
    { label: first.label, seconds: firstCost.seconds },
    { label: second.label, seconds: secondCost.seconds },
  ];
  if (second.isPeer) comparisons.push({ name: row.name, bars });
}
writeFileSync(`${options.build}/bench/chart.svg`, chartOf(comparisons));
