/** Collects this process's garbage and gives the room back. The inspector's session is in memory, and opens no port. */
export async function freeMemory(): Promise<void> {
  const { Session } = await import('node:inspector/promises');
  const session = new Session();
  session.connect();
  await session.post('HeapProfiler.collectGarbage');
  // The answer comes from inside the session, which cannot end there.
  setImmediate(() => session.disconnect());
}
