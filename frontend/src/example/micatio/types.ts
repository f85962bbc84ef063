import type { Action, Components, GameEvent, Options, Preview, Private, Public } from "./types.gen";

export type Types = {
  options: Options;
  components: Components;
  public: Public;
  private: Private;
  action: Action;
  event: GameEvent;
  preview: Preview;
};
