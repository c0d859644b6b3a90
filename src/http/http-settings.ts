/** A class, so that it is its own injection token. */
export abstract class HttpSettings {
  /** Stands in for the stored admin token while it is set. */
  abstract adminToken: string | null;
  /** Requests a minute for each token or address; 0 is off. */
  abstract rateLimit: number;
  abstract corsOrigins: '*' | string[];
  /** How many reverse proxies stand in front. */
  abstract trustedProxies: number;
}
