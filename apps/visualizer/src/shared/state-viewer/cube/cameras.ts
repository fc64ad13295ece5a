/** Where the camera stands, in degrees: around the y axis from the front, and above the horizon. */
export interface Viewpoint {
  readonly azimuth: number;
  readonly elevation: number;
}

/** The views along an axis are a little off it, so that the bits behind show too. */
export const CAMERAS = {
  overview: { label: 'Overview', azimuth: 58, elevation: 18 },
  front: { label: 'Along z', azimuth: 5, elevation: 3 },
  side: { label: 'Along x', azimuth: 90, elevation: 19 },
  top: { label: 'Along y', azimuth: 90, elevation: 85 },
} satisfies Record<string, Viewpoint & { label: string }>;

export type CameraName = keyof typeof CAMERAS;

export const CAMERA_NAMES = Object.keys(CAMERAS) as CameraName[];
