// Generated from the Python types by `make types`. Do not edit.

export type Action = Hide;

export type Components = {
  fingers: number;
};

export type GameEvent = Hid | Rolled;

export type Hid = {
  type: "hid";
  fingers: number;
};

export type Hide = {
  type: "hide";
  fingers: number;
};

export type Options = {
  rounds: number;
};

export type Preview = null;

export type Private = {
  seat: number;
  hidden: number | null;
};

export type Public = {
  rounds_left: number;
  ready: boolean[];
  points: number[];
};

export type Rolled = {
  type: "rolled";
  die: number;
};

export type Types = {
  action: Action;
  components: Components;
  event: GameEvent;
  options: Options;
  preview: Preview;
  private: Private;
  public: Public;
};
