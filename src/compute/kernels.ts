import type { instantiate } from '../../build/kernels';

/** A typed array from `Compute.allocate`: every thread and every kernel sees the same bytes. */
export type Floats = Float64Array<SharedArrayBuffer>;
export type Ints = Int32Array<SharedArrayBuffer>;

type Exports = Omit<Awaited<ReturnType<typeof instantiate>>, 'memory'>;
type Argument = number | boolean | ArrayBufferView<SharedArrayBuffer>;
type Arguments<List> = { [Position in keyof List]: Argument };

/** The functions in kernels/, taking an array wherever they take a pointer. */
export type Kernels = {
  [Name in keyof Exports]: Exports[Name] extends (...list: infer List) => infer Result
    ? (...list: Arguments<List> & unknown[]) => Result
    : never;
};

export function bindKernels(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernels {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  const bound = Object.entries(exports).map(([name, kernel]) => [
    name,
    (...list: Argument[]): unknown => {
      // In place, because some kernels are called once a row.
      for (let i = 0; i < list.length; i++) list[i] = toWord(list[i]);
      return (kernel as (...list: Argument[]) => unknown)(...list);
    },
  ]);
  return Object.fromEntries(bound) as Kernels;
}

function toWord(argument: Argument): number {
  return typeof argument === 'object' ? argument.byteOffset : Number(argument);
}
