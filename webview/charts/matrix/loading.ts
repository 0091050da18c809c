import { useEffect, useMemo, useState } from 'preact/hooks';

/** A new function means new data. */
export type Loader<Params, Value> = (params: Params) => Promise<Value | undefined>;

/**
 * The newest answer of `load`, with what it was asked. It asks one thing at a time, so that what is panned
 * past is never asked for. Without parameters there is no answer.
 */
export function useNewest<Params, Value>(
  load: Loader<Params, Value> | undefined,
  params: Params | undefined,
): { params: Params; value: Value } | undefined {
  const [, setCount] = useState(0);
  const state = useMemo(
    (): { isAsking?: boolean; key?: string; answer?: { params: Params; value: Value } } => ({}),
    [load],
  );
  const key = JSON.stringify(params);
  useEffect(() => {
    if (!load || params === undefined || state.isAsking || state.key === key) return;
    state.isAsking = true;
    void load(params).then((value) => {
      Object.assign(state, { isAsking: false, key, answer: value && { params, value } });
      setCount((count) => count + 1);
    });
  });
  return params === undefined ? undefined : state.answer;
}
