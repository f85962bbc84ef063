import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

type Props = Omit<ComponentProps<typeof Button>, "onClick"> & {
  heading: ComponentChildren;
  /** The dialog's content, which is made anew each time it opens. */
  content(close: () => void): ComponentChildren;
};

/** A button that opens a dialog. */
export function DialogButton({ heading, content, ...button }: Props) {
  const isOpen = useSignal(false);
  const close = () => (isOpen.value = false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => (isOpen.value = true)} {...button} />
      {isOpen.value && (
        <Dialog title={heading} onClose={close}>
          {content(close)}
        </Dialog>
      )}
    </>
  );
}
