/** Lists, tables and figures for the rules and for the board as text. Inside `.prose`, headings start at h3. */

import type { ComponentChildren } from "preact";

/** A list without the lines that are false or empty. Renders nothing if none is left. */
export function Lines({ title, of }: { title?: ComponentChildren; of: readonly ComponentChildren[] }) {
  const lines = of.filter(Boolean);
  if (lines.length === 0) return null;
  return (
    <>
      {title && <h3>{title}</h3>}
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </>
  );
}

type TableProps = { heads: string[]; rows: ComponentChildren[][]; class?: string };

/** A table whose first cell in each row is that row's header. */
export function Table({ heads, rows, class: name }: TableProps) {
  return (
    <table class={name}>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([head, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{head}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type FigureProps = { caption: ComponentChildren; class?: string; children: ComponentChildren };

/** A picture with a caption. A screen reader skips the picture, so the caption has to say all that it shows. */
export function Figure({ caption, class: name, children }: FigureProps) {
  return (
    <figure class={name}>
      <div aria-hidden="true">{children}</div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
