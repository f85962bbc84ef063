import { splitAtAddresses } from "./web-addresses";

/** What someone has typed, as text, with its web addresses as links. */
export function TypedText({ text, class: name }: { text: string; class?: string }) {
  return (
    <bdi class={name} translate>
      {splitAtAddresses(text).map(({ text, href }, index) =>
        href ? (
          <a key={index} href={href} target="_blank" rel="noopener noreferrer nofollow" translate={false}>
            {text}
          </a>
        ) : (
          text
        ),
      )}
    </bdi>
  );
}
