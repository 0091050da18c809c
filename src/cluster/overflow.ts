import { t } from '@vscode/l10n';
import { InputError } from '../core/errors';

/** Unscaled numbers can be so large that their powers overflow, and then no pair is nearer than another. */
export function requireFinite(distance: number): void {
  if (Number.isFinite(distance)) return;
  throw new InputError('overflow', t('Some rows are too far apart to measure. Turn scaling on.'));
}
