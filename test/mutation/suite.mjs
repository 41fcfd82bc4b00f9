// The tests that face each mutant: all but the long simulations, which are too slow to run that often.
import.meta.glob(["../**/rules/*.test.ts", "!**/campaign.slow.test.ts", "!**/models.test.ts"], {
  eager: true,
});
