import { Choice } from "../ui/controls/Choice";
import { Switch } from "../ui/controls/Switch";
import { chooseMotion, MOTIONS, motion } from "../ui/motion";
import { Section } from "../ui/Section";
import { chooseSound, soundSettings } from "./sound/output";
import { playSound } from "./sound/sounds";
import { t } from "./texts/en.ftl";

function change(setting: Parameters<typeof chooseSound>[0]): void {
  chooseSound(setting);
  playSound("coins");
}

/** The settings for how pieces move and sound. They hold for this browser. */
export function EffectSettings({ class: extra }: { class?: string }) {
  const { pieces, volume } = soundSettings.value;
  return (
    <Section title={t("effects")} class={extra}>
      <Switch label={t("pieceSounds")} checked={pieces} onChange={(on) => change({ pieces: on })} />
      <label class="setting">
        <span class="label">{t("volume")}</span>
        <input
          type="range"
          min={0}
          max={1}
          step={0.1}
          value={volume}
          onChange={({ currentTarget }) => change({ volume: currentTarget.valueAsNumber })}
        />
      </label>
      <Choice
        label={t("motion")}
        values={[...MOTIONS]}
        names={Object.fromEntries(MOTIONS.map((each) => [each, t(`motion-${each}`)]))}
        value={motion.value}
        onChange={chooseMotion}
      />
    </Section>
  );
}
