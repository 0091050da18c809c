/** A binary heap of nodes: the cheapest first and, among equals, the lowest. */
export class NodeQueue {
  private readonly heap: Int32Array;
  private readonly costs: Float64Array;
  private size = 0;

  constructor(nodeCount: number) {
    this.heap = new Int32Array(nodeCount);
    this.costs = new Float64Array(nodeCount);
  }

  /** The node must not be waiting already. */
  push(node: number, cost: number): void {
    const { heap } = this;
    this.costs[node] = cost;
    let at = this.size++;
    for (; at > 0 && this.precedes(node, heap[(at - 1) >> 1]); at = (at - 1) >> 1)
      heap[at] = heap[(at - 1) >> 1];
    heap[at] = node;
  }

  pop(): number {
    const { heap } = this;
    const first = heap[0];
    const sinking = heap[--this.size];
    let at = 0;
    for (let child; (child = 2 * at + 1) < this.size; at = child) {
      if (child + 1 < this.size && this.precedes(heap[child + 1], heap[child])) child++;
      if (!this.precedes(heap[child], sinking)) break;
      heap[at] = heap[child];
    }
    heap[at] = sinking;
    return first;
  }

  private precedes(a: number, b: number): boolean {
    const { costs } = this;
    return costs[a] < costs[b] || (costs[a] === costs[b] && a < b);
  }
}
