import { memo } from 'react';
import { type Picture, PICTURE_SIDE } from './picture.ts';

/** A picture as decoration in the page. */
export const Emoji = memo(({ picture }: { picture: Picture }) => (
  <svg className="emoji" viewBox={`0 0 ${PICTURE_SIDE} ${PICTURE_SIDE}`} aria-hidden>
    {picture.layers.map(([fill, path, rule], index) => (
      <path key={index} fill={fill} d={path} fillRule={rule} />
    ))}
  </svg>
));
