import type { CSSProperties, ReactNode } from 'react';
import results from '../../benchmarks/results.json';
import './benchmark.css';

const SCENARIOS = { FlatObject: 'Flat object', NestedObject: 'Nested object', LongList: 'List of 1,000' };
const MAPPERS = ['Manual', 'Mapperly', 'Mapster', 'AutoMapper'];

type Measurement = (typeof results.measurements)[number];

function measurementOf(scenario: string, mapper: string): Measurement {
  const found = results.measurements.find((entry) => entry.scenario === scenario && entry.mapper === mapper);
  if (!found) throw new Error(`results.json has no ${scenario} for ${mapper}. Run the benchmark again.`);
  return found;
}

const groups = Object.entries(SCENARIOS).map(([scenario, label]) => {
  const baseline = measurementOf(scenario, 'Manual');
  const rows = MAPPERS.map((mapper) => {
    const measurement = measurementOf(scenario, mapper);
    return { ...measurement, ratio: measurement.nanoseconds / baseline.nanoseconds };
  });
  return { label, rows };
});

const largestRatio = Math.max(...groups.flatMap(({ rows }) => rows.map(({ ratio }) => ratio)));

const times = (ratio: number): string => `${ratio.toFixed(2)}×`;
const whole = (value: number): string => Math.round(value).toLocaleString('en-US');

export function BenchmarkChart(): ReactNode {
  return groups.map(({ label, rows }) => (
    <figure key={label} className="benchmark-chart">
      <figcaption>{label}</figcaption>
      <dl>
        {rows.map(({ mapper, ratio }) => (
          <div key={mapper} data-featured={mapper === 'Mapperly' || undefined}>
            <dt>{mapper}</dt>
            <dd style={{ '--share': ratio / largestRatio } as CSSProperties}>{times(ratio)}</dd>
          </div>
        ))}
      </dl>
    </figure>
  ));
}

export function BenchmarkTable(): ReactNode {
  return (
    <div className="md-table benchmark-table" role="region" aria-label="Benchmark results" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Scenario</th>
            <th scope="col">Mapper</th>
            <th scope="col">Ratio</th>
            <th scope="col">Time (ns)</th>
            <th scope="col">Allocated (bytes)</th>
          </tr>
        </thead>
        {groups.map(({ label, rows }) => (
          <tbody key={label}>
            {rows.map(({ mapper, ratio, nanoseconds, deviation, bytes }, index) => (
              <tr key={mapper}>
                {index === 0 && (
                  <th scope="rowgroup" rowSpan={rows.length}>
                    {label}
                  </th>
                )}
                <td>{mapper}</td>
                <td data-number>{times(ratio)}</td>
                <td data-number>{`${whole(nanoseconds)} ± ${whole(deviation)}`}</td>
                <td data-number>{whole(bytes)}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}

export function BenchmarkMachine(): ReactNode {
  const { date, cores, processor, system, runtime } = results;
  return (
    <p>
      These results are from {date}, on a shared virtual machine with {cores} cores ({processor}), {system} and{' '}
      {runtime}.
    </p>
  );
}
