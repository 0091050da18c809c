// Takes the place of state/connection.ts. The test answers each request.
const unanswered = [];

export const ask = (kind, params) => new Promise((resolve) => unanswered.push({ kind, params, resolve }));

/** Answers the requests of these kinds, also those that the answers lead to, and leaves the others waiting. */
export async function answer(values: Record<string, unknown>) {
  for (;;) {
    await new Promise(setImmediate);
    const next = unanswered.findIndex(({ kind }) => kind in values);
    if (next < 0) return;
    const [{ kind, params, resolve }] = unanswered.splice(next, 1);
    resolve({ value: typeof values[kind] === 'function' ? values[kind](params) : values[kind] });
  }
}
