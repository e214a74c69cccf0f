type Pair = [number, number];

/** What platform-web/src/inspector.rs tells. */
interface Glance {
  page: string;
  /** Of the screen, in the units of `controls`. */
  width: number;
  controls: Record<string, Pair>;
  notice: string | null;
  profile: { totals: { rides: number; victories: number }; settings: { sound: boolean }; hints_seen: string[] };
  places: { name: string; point: { lat: number; lon: number } }[];
  /** `corner` is the middle of the far left cell on the board. */
  level: { file: string; corner: Pair; cell: number; play: { verdict: string | null } | null } | null;
  ride: {
    goal: object;
    seconds: number;
    secondsLeft: number;
    alerts: number;
    ending: string | null;
    hero: Pair;
    score: number;
    push: Pair;
    dash?: Pair;
  } | null;
}

/** What rig.js puts in the page. */
declare var rig: {
  /** Moves time on, and runs the frame that is then due. */
  step(milliseconds: number): void;
  /** Moves the date alone, as sleep does and as setting the clock does. */
  moveDate(milliseconds: number): void;
  setHidden(hidden: boolean): void;
  draws: boolean;
  /** What the page has done with the device. */
  used: { watches: number; watching: number; positions: number; sounds: number; buzzes: number[][]; awake: number };
};
