const STANDARD = {
  federation: ['DW', 'NCLa+'],
  klingon: ['F5WK', 'D5Ky'],
  romulan: ['SKA', 'SPA'],
  kzinti: ['DWy', 'CMy'],
  gorn: ['BDDs+', 'HDDs+'],
  tholian: ['DDs', 'CWs'],
  hydran: ['DWH', 'TAR'],
  andromedan: ['COB', 'PYT'],
  lyran: ['DWBp+', 'CWB+'],
  seltorian: ['DD', 'CL'],
  frax: ['DWy', 'CWy'],
} as const;

const OMEGA = {
  maesron: ['DD', 'CA'],
  koligahr: ['DDa', 'CAa'],
  vari: ['FHp', 'Cap'],
  drex: ['BFLc', 'BDc'],
  hiver: ['CA (2xB1)', 'BC (2xB1)'],
  loriyill: ['DD', 'CA'],
  worb: ['FF', 'DH'],
  singer: ['DD', 'CA'],
} as const;

export const SHIPS_OF = { ...STANDARD, ...OMEGA };

export type Empire = keyof typeof SHIPS_OF;
export const EMPIRES = Object.keys(SHIPS_OF) as Empire[];

export function maxBpvOf(empire: Empire): number {
  return empire in OMEGA ? 208 : 225;
}
