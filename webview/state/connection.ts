import type {
  HostEvent,
  HostMessage,
  Kind,
  Outcome,
  PanelMessage,
  Params,
  Reply,
  Request,
  ViewId,
} from '../../src/analysis/protocol';
import type { WaitingName } from './names';

/** What VS Code keeps of a tab across a reload of the window. */
interface TabState {
  uri: string;
  view: ViewId;
  waitingNames?: WaitingName[];
}

interface HostApi {
  postMessage(message: PanelMessage): void;
  getState(): TabState | undefined;
  setState(state: TabState): void;
}

declare function acquireVsCodeApi(): HostApi;

const host = acquireVsCodeApi();
const unanswered = new Map<number, (outcome: Outcome) => void>();
// A page that was reloaded must not mistake its predecessor's replies for its own.
let lastId = Date.now();

export function ask<K extends Kind>(kind: K, params: Params<K>): Promise<Outcome<Reply<K>>> {
  const id = ++lastId;
  host.postMessage({ id, request: { kind, params } as Request });
  return new Promise((resolve) => unanswered.set(id, resolve as (outcome: Outcome) => void));
}

export function listen(onEvent: (event: HostEvent) => void): void {
  window.addEventListener('message', ({ data }: MessageEvent<HostMessage>) => {
    if (data.type !== 'outcome') return onEvent(data);
    unanswered.get(data.id)?.(data.outcome);
    unanswered.delete(data.id);
  });
}

export const tabState = {
  get: (): TabState | undefined => host.getState(),
  set: (state: TabState): void => host.setState(state),
};
