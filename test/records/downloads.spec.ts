import { stringify } from 'csv-stringify/sync';
import { fileNameFor, SPREADSHEET_CSV } from '../../src/http/downloads';

it.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['a;=1+1', '"a;=1+1"'],
  ['a\n=1+1', '"a\n=1+1"'],
  [-1_000_000_000_000_000, '-1000000000000000'],
])('writes %j to a spreadsheet as %j', (cell, written) => {
  expect(stringify([[cell]], SPREADSHEET_CSV)).toBe(`\ufeff${written}\r\n`);
});

it.each([
  ['../Zoë\'s "Own"\r\n', 'zoë-s-own.csv'],
  ['!!!', 'paymaster.csv'],
  ['𠀀'.repeat(200), `${'𠀀'.repeat(60)}.csv`],
])('names a file for %j', (title, name) => {
  expect(fileNameFor({ title, extension: 'csv' })).toBe(name);
});
