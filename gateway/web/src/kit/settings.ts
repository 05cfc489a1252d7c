/** What people choose for this device, whatever the table. The keys are stored, so they stay. */
import { remembered } from "../core/storage";

export const muted = remembered("muted", false);
export const largeText = remembered("large_text", false);
export const readAloud = remembered("read_aloud", false);
/** Whether a hidden tab shows a notification when its player must act. */
export const notifying = remembered("notifying", false);
/** How many times faster than the table's pace this device plays events. */
export const deviceSpeed = remembered("pace", 1);
/** Whether a game that this device starts opens with its tour. */
export const opensWithTour = remembered("tour", true);
export const givesLessons = remembered("lessons", true);
