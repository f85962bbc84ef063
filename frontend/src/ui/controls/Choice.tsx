import "./setting.css";

type Props<Value> = {
  label: string;
  hint?: string;
  values: Value[];
  names?: Record<string, string>;
  value: Value;
  disabled?: boolean;
  onChange(value: Value): void;
};

/** A labelled choice among values. Like `Switch`, it shows `value`, and so changes only when the server agrees. */
export function Choice<Value extends string | number>(props: Props<Value>) {
  const { label, hint, values, names, value, disabled, onChange } = props;
  return (
    <label class="setting">
      <span>
        <span class="label">{label}</span>
        {hint && <span class="hint">{hint}</span>}
      </span>
      <select
        class="field"
        value={value}
        disabled={disabled}
        onChange={({ currentTarget: select }) => {
          onChange(values[select.selectedIndex] ?? value);
          select.value = String(value);
        }}
      >
        {values.map((each) => (
          <option key={each} value={each}>
            {names && Object.hasOwn(names, each) ? names[String(each)] : each}
          </option>
        ))}
      </select>
    </label>
  );
}
