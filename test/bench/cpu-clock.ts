const CPU_READING_MILLISECONDS = 10;

/** Makes the solver's clock count CPU time. Reading that is a system call, so a reading lasts a while. */
export function countCpuTime() {
  const wallTime = performance.now.bind(performance);
  let readAt = -Infinity;
  let reading = 0;
  performance.now = () => {
    if (wallTime() - readAt < CPU_READING_MILLISECONDS) return reading;
    const { user, system } = process.cpuUsage();
    readAt = wallTime();
    return (reading = (user + system) / 1000);
  };
}
