import { type ReactElement, type ReactNode, useId } from 'react';

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: ReactNode; isDisabled?: boolean }[];
  onChange: (value: Value) => void;
  className?: string;
}

/** Radio buttons, drawn as one control with a segment each. */
export function Segments<Value extends string>({
  label,
  value,
  options,
  onChange,
  className = '',
}: ChoiceProps<Value>): ReactElement {
  const name = useId();
  return (
    <div className={`segments ${className}`} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            value={option.value}
            checked={option.value === value}
            disabled={option.isDisabled}
            onChange={() => onChange(option.value)}
          />
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): ReactElement {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
