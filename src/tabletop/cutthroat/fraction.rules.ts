import Decimal from 'decimal.js';

function greatestDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : greatestDivisor(b, a % b);
}

/** An exact number of 0 or more. A third of a kill has no decimal, and a level can turn on it. */
export class Fraction {
  private readonly over: bigint;
  private readonly under: bigint;

  private constructor(over: bigint, under: bigint) {
    const common = greatestDivisor(over, under);
    this.over = over / common;
    this.under = under / common;
  }

  /** The number as it is written: 0.1 is one tenth. */
  static of(value: number): Fraction {
    const [whole = '', decimals = ''] = new Decimal(value).toFixed().split('.');
    return new Fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
  }

  static sum(parts: readonly Fraction[]): Fraction {
    return parts.reduce(
      (a, b) => new Fraction(a.over * b.under + b.over * a.under, a.under * b.under),
      Fraction.of(0),
    );
  }

  get isZero(): boolean {
    return this.over === 0n;
  }

  minus(part: Fraction): Fraction {
    return new Fraction(this.over * part.under - part.over * this.under, this.under * part.under);
  }

  times(factor: Fraction): Fraction {
    return new Fraction(this.over * factor.over, this.under * factor.under);
  }

  dividedBy(divisor: Fraction): Fraction {
    return new Fraction(this.over * divisor.under, this.under * divisor.over);
  }

  reaches(bound: Fraction): boolean {
    return this.over * bound.under >= bound.over * this.under;
  }

  /** The nearest JSON number, or rounded half up to so many decimals. */
  toNumber(places?: number): number {
    const value = new Decimal(this.over.toString()).dividedBy(this.under.toString());
    return (places === undefined ? value : value.toDecimalPlaces(places)).toNumber();
  }

  /** In lowest terms: "25/3", or "12". */
  toString(): string {
    return (this.under === 1n ? [this.over] : [this.over, this.under]).join('/');
  }
}
