import { effect } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Kind, Outcome, Params, Reply } from '../../src/analysis/protocol';
import { ask } from './connection';
import type { Answer, Query } from './query';

/** A result, pulled for as long as the component is shown. So a hidden view asks for nothing. */
export function useQuery<Value>(query: Query<Value>): Answer<Value> {
  useEffect(() => effect(() => query.pull()), [query]);
  return query.answer.value;
}

/** A small, quick answer that belongs to one component. Without parameters nothing is asked. */
export function useLookUp<K extends Kind>(kind: K, params: Params<K> | undefined): Answer<Reply<K>> {
  const key = JSON.stringify(params);
  const [last, setLast] = useState<Outcome<Reply<K>> & { key: string }>();
  useEffect(() => {
    let isWanted = true;
    if (params) void ask(kind, params).then((outcome) => isWanted && setLast({ ...outcome, key }));
    return () => void (isWanted = false);
  }, [kind, key]);
  const pending = !last || last.key !== key;
  return { value: last?.value, failure: pending ? undefined : last.failure, pending };
}
