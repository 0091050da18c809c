import { isExporting } from './navigation';

export function exportSelection(): void {
  isExporting.value = true;
}
