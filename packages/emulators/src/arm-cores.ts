/** The cores whose counts are recorded, by their names in links and in the command. */
export const ARM_CORES = {
  aarch64: 'Cortex-A53 (ARMv8)',
  'armv7-neon': 'Cortex-A8 (ARMv7)',
  'cortex-a9': 'Cortex-A9',
  'cortex-m4': 'Cortex-M4',
  arm7tdmi: 'ARM7TDMI',
} as const;

export type ArmCore = keyof typeof ARM_CORES;
