import { isFlipped, positionOf } from '../../moment.ts';
import { changeTone } from '../../tone.ts';
import { phase } from '../motion.ts';
import { type ActMaker, flipInPlace } from './act.ts';

/** The block's ones come down on the rate, and flip the bits that they land on. */
export const absorb: ActMaker = (moment, grid, t) => {
  const landed = phase(t, 0.65, 0.85);
  const height = 0.5 * grid.pitchY * (1 - phase(t, 0.3, 0.7));
  const presence = phase(t, 0, 0.15) - landed;
  return {
    narration: moment.messageBits === undefined ? '' : 'Each 1 of the block flips a bit of the rate',
    pose: (bit, index) => flipInPlace(moment, grid.at(bit), index, landed, landed - phase(t, 0.85, 1)),
    addProps(props) {
      if (presence === 0) return;
      for (let index = 0; index < moment.after.length; index++) {
        if (!isFlipped(moment, index)) continue;
        const [x, y, z] = grid.at(positionOf(index, moment.w));
        props.bit([x, y + height, z], 1, changeTone(moment, index), presence);
      }
    },
  };
};
