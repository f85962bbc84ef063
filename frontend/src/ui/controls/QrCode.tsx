import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../texts/en.ftl";

/** A QR code. It is dark on light in both themes, which is what scanners expect. */
export function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: 4 }), [text]);
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qrCode")}>
      <rect width={size} height={size} fill="#fffdf7" />
      <path d={modules.join("")} fill="#2b2018" shape-rendering="crispEdges" />
    </svg>
  );
}
