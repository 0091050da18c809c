import type { VNode } from 'preact';
import type { FieldProps } from '../controls/field';
import { optionsFrom, Select } from '../controls/select';
import { autoTitle } from './titles';

interface AutoSelectProps<Value extends string> extends FieldProps {
  /** Undefined is Auto. */
  value: Value | undefined;
  /** What is in effect. Auto names it while Auto is selected. */
  effective?: Value;
  titles: Record<Value, string>;
  onChange: (value: Value | undefined) => void;
}

export function AutoSelect<Value extends string>({
  effective,
  titles,
  ...props
}: AutoSelectProps<Value>): VNode {
  const chosen =
    props.value === undefined && effective !== undefined ? (titles[effective] ?? effective) : undefined;
  const options = [{ value: undefined, title: autoTitle(chosen) }, ...optionsFrom(titles)];
  return <Select<Value | undefined> {...props} options={options} />;
}
