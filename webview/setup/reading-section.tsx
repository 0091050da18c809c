import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { Dialect } from '../../src/table/table';
import { Checkbox, NumberInput, TextInput } from '../controls/inputs';
import { Section } from '../controls/section';
import { formatList } from '../format';
import { useQuery } from '../state/hooks';
import { change, recipe } from '../state/recipe';
import { table } from '../state/results';
import { AutoSelect } from './auto-select';
import { autoTitle, decimalTitles, delimiterTitles, encodingTitles } from './titles';

const LINES_SHOWN = 10;

export function ReadingSection(): VNode {
  const { value, failure } = useQuery(table);
  const dialect = value?.dialect;
  const { reading } = recipe.value;
  const summary =
    dialect &&
    `${delimiterTitles()[dialect.delimiter] ?? dialect.delimiter}, ${dialect.encoding.toUpperCase()}`;
  return (
    <Section title={t('File')} summary={summary} open={failure !== undefined}>
      <AutoSelect
        label={t('Encoding')}
        value={reading.encoding}
        effective={dialect?.encoding}
        titles={encodingTitles()}
        onChange={(encoding) => change('reading', { encoding })}
      />
      <AutoSelect
        label={t('Separator')}
        value={reading.delimiter}
        effective={dialect?.delimiter}
        titles={delimiterTitles()}
        onChange={(delimiter) => change('reading', { delimiter })}
      />
      <AutoSelect
        label={t('Decimal mark')}
        value={reading.decimal}
        effective={dialect?.decimal}
        titles={decimalTitles()}
        onChange={(decimal) => change('reading', { decimal })}
      />
      <AutoSelect
        label={t('Dates such as 01/02/2024')}
        value={reading.dateOrder}
        titles={{ dmy: t('Day first'), mdy: t('Month first') }}
        onChange={(dateOrder) => change('reading', { dateOrder })}
      />
      <HeaderFields dialect={dialect} />
      <TextInput
        label={t('Also read as missing')}
        hint={t('For example: -999; unknown')}
        placeholder={t('Nothing else')}
        value={reading.missing?.join('; ') ?? ''}
        onChange={(text) => {
          const missing = text
            .split(/[;；]/)
            .map((part) => part.trim())
            .filter(Boolean);
          change('reading', { missing: missing.length > 0 ? missing : undefined });
        }}
      />
      <Checkbox
        label={t('Swap rows and columns')}
        value={reading.transpose ?? false}
        onChange={(transpose) => change('reading', { transpose: transpose || undefined })}
      />
    </Section>
  );
}

function HeaderFields({ dialect }: { dialect?: Dialect }): VNode {
  const { headerRow } = recipe.value.reading;
  const hasHeader = (headerRow ?? dialect?.headerRow) !== 'none';
  const skipped = dialect?.skippedLines ?? [];
  return (
    <>
      <Checkbox
        label={t('The table has a header')}
        value={hasHeader}
        onChange={(isOn) => change('reading', { headerRow: isOn ? 1 : 'none' })}
      />
      {hasHeader && (
        <NumberInput
          label={t('Line of the header')}
          value={headerRow === 'none' ? undefined : headerRow}
          placeholder={autoTitle(headerRow ? undefined : dialect?.headerRow)}
          integer
          min={1}
          onChange={(row) => change('reading', { headerRow: row })}
        />
      )}
      {dialect && (
        <p class="hint">
          {skipped.length === 0
            ? t('No line was skipped.')
            : t('Skipped lines: {0}.', formatList(skipped, LINES_SHOWN))}
        </p>
      )}
    </>
  );
}
