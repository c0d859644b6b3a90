export function announce(step: string): void {
  console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${step}`);
}
