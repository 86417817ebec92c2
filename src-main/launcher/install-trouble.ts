const NETWORK =
  /ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|E(NET|HOST)UNREACH|fetch failed|HTTPError|status code|certificate/i;

/** The most telling line of a failure, which for a failed command is in what it printed. */
export function causeIn(error: unknown): string {
  const lines = String(error instanceof Error ? error.message : error).split('\n');
  const telling =
    lines.find((line) => /\bE(?!LECTRON)[A-Z_]{4,}\b/.test(line)) ??
    lines.find((line) => /Error\b/.test(line));
  return (telling ?? lines.findLast((line) => line.trim()) ?? '').trim();
}

/** Says why Electron could not be installed. Only a failure of the network is blamed on the download. */
export function installTrouble(error: unknown): string {
  const cause = causeIn(error);
  return NETWORK.test(cause)
    ? `Electron could not be downloaded (${cause}). Set ELECTRON_MIRROR to a mirror that you can reach.`
    : `Electron could not be installed (${cause}).`;
}
