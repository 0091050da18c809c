import { t } from '@vscode/l10n';
import { errorFrom, OutOfMemory } from '../core/errors';
import type { Workspace } from './compute';
import { type BlockReport, Helper } from './helper';
import { closeJob, createJob, type Loop, workOn } from './job';
import type { Block } from './task';

/** The threads that help their owner through parallel loops. The owner works too, and never yields. */
export class Pool {
  private helpers: Helper[];

  constructor(script: string, helperCount: number, workspace: Workspace) {
    this.helpers = Array.from({ length: helperCount }, () => new Helper(script, workspace));
  }

  /** Runs the blocks that `results` still lacks, and adds theirs in block order. */
  run<Result>(loop: Loop, results: Result[], runBlock: (block: Block) => Result): Result[] {
    const job = createJob(loop, results.length);
    const { helpers } = this;
    let reports: BlockReport[];
    for (const helper of helpers) helper.announce(job);
    try {
      workOn(job, (block) => (results[block.index] = runBlock(block)));
    } finally {
      closeJob(job);
      // Also after an error, because the blocks under way still use the job's memory.
      this.helpers = helpers.filter((helper) => helper.finishes());
      reports = helpers.flatMap((helper) => [...helper.reports()]);
    }
    // A block that was left half done can't be run again.
    if (this.helpers.length < helpers.length) {
      throw new OutOfMemory(
        t('A thread stopped, probably for lack of memory. Try again, or use fewer rows or columns.'),
      );
    }
    for (const report of reports) {
      if ('failure' in report) throw errorFrom(report.failure);
      results[report.index] = report.result as Result;
    }
    return results;
  }

  async close(): Promise<void> {
    await Promise.all(this.helpers.map((helper) => helper.close()));
  }
}
