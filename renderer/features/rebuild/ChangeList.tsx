import { Check, Waves } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { counted, formatCount } from "../../../src-core/text/format.ts";
import { reveal } from "../../preview/store.ts";
import { reportingErrors } from "../../stores/notices.ts";
import { Badge, Callout, Section } from "../../ui/index.ts";
import { EntryLink } from "../why/EntryLink.tsx";
import { goToChange } from "./actions.ts";
import { type ChangeKind, KINDS } from "./kinds.ts";
import type { Changes } from "./service.ts";

/** Each press goes to the next change of its kind. */
function KindRow({ kind, count }: { kind: ChangeKind; count: number }): ReactNode {
  const turns = useRef(0);
  const { label, shape, colour } = KINDS[kind];
  return (
    <li>
      <span className="preview-swatch">
        <i data-shape={shape} style={{ color: colour }} />
      </span>
      <button
        type="button"
        className="entry-link"
        onClick={() => reportingErrors(() => goToChange(kind, turns.current++))}
      >
        {label}
      </button>
      <span className="ui-figures">{formatCount(count)}</span>
    </li>
  );
}

function Totals({ changes }: { changes: Changes }): ReactNode {
  const others = Object.entries({
    "Buildings renumbered": changes.buildingCount,
    "Entrances changed": changes.entranceCount,
    "Handles orphaned": changes.orphanedCount,
  });
  return (
    <ul className="rebuild-list" aria-label="Changes">
      {changes.counts.toReversed().map(([kind, count]) => count > 0 && <KindRow key={kind} {...{ kind, count }} />)}
      {others.map(
        ([label, count]) =>
          count > 0 && (
            <li key={label}>
              <span>{label}</span>
              <span className="ui-figures">{formatCount(count)}</span>
            </li>
          ),
      )}
    </ul>
  );
}

function Drift({ drift }: Pick<Changes, "drift">): ReactNode {
  return (
    <ul className="rebuild-list" aria-label="Nodes that hold or drift">
      {drift.map(([id, count]) => (
        <li key={id}>
          <EntryLink id={id} />
          {count === 0 ? (
            <Badge tone="success" icon={Check}>
              holds
            </Badge>
          ) : (
            <Badge tone="warning" icon={Waves}>{`drifts: ${counted(count, "change")}`}</Badge>
          )}
        </li>
      ))}
    </ul>
  );
}

export function ChangeList({ changes }: { changes: Changes }): ReactNode {
  const { anything, drift, buildings, problems } = changes;
  return (
    <>
      <Section title={anything ? "What changes" : "Nothing changes for any handle"}>
        {anything && <Totals changes={changes} />}
        {problems.map(({ severity, code, id, message }) => (
          <Callout key={`${code} ${id} ${message}`} severity={severity}>
            {message}
          </Callout>
        ))}
        <Drift drift={drift} />
      </Section>
      {buildings.length > 0 && (
        <Section title="Addresses">
          <ul className="rebuild-list" aria-label="Changed addresses">
            {buildings.map(({ group, before, after }) => (
              <li key={group}>
                <button type="button" className="entry-link" onClick={() => reveal({ building: group })}>
                  {group}
                </button>
                <span className="ui-figures">{`${before} → ${after}`}</span>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
