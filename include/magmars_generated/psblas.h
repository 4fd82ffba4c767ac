#ifndef MAGMARS_GENERATED_PSBLAS_H
#define MAGMARS_GENERATED_PSBLAS_H

/* Generated from the declarations in src/abi by `cargo run -p magmars-headers`. Do not edit. */

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Starts the runtime and selects `device`. If that is negative, it selects `process_index` modulo
 * the number of devices; if that is negative too, the index comes from the MPI or Slurm launcher.
 */
void psb_cuda_init(int process_index, int device);

/**
 * Waits for the device and undoes one psb_cuda_init. It resets nothing: other code may be using
 * the device.
 */
void psb_cuda_exit(void);

/**
 * Waits for all work on the current device.
 */
void psb_cuda_DeviceSync(void);

int psb_cuda_getDeviceCount(void);

int psb_cuda_getDevice(void);

/**
 * Makes a device the calling thread's own. Returns 0, or a negative code.
 */
int psb_cuda_setDevice(int dev);

/**
 * 1 if the host and the device share one address space, else 0.
 */
int psb_cuda_DeviceHasUVA(void);

int psb_cuda_WarpSize(void);

int psb_cuda_MultiProcessors(void);

int psb_cuda_MaxThreadsPerMP(void);

int psb_cuda_MaxRegistersPerBlock(void);

/**
 * In kHz.
 */
int psb_cuda_MemoryClockRate(void);

/**
 * In bits.
 */
int psb_cuda_MemoryBusWidth(void);

/**
 * In MB/s: two transfers per clock over the bus.
 */
double psb_cuda_MemoryPeakBandwidth(void);

/**
 * The current device's name, which stays valid.
 */
const char *psb_cuda_DeviceName(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAGMARS_GENERATED_PSBLAS_H */
