import type { LucideIcon } from "lucide-react";
import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { Tooltip } from "./Tooltip.tsx";

interface TabsProps<Value extends string> {
  label: string;
  value: Value;
  tabs: readonly { value: Value; label: string; icon: LucideIcon; badge?: ReactNode }[];
  onChange: (value: Value) => void;
  /** The content of the current tab. */
  children: ReactNode;
}

/** The tabs keep to one row. Where their names do not fit, all but the current one are icons. */
export function Tabs<Value extends string>(props: TabsProps<Value>): ReactNode {
  const { label, value, tabs, onChange, children } = props;
  return (
    <Radix.Root className="ui-tabs" value={value} onValueChange={(next) => onChange(next as Value)}>
      <Radix.List className="ui-tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <Tooltip key={tab.value} content={tab.label} side="top">
            <Radix.Trigger className="ui-tab" value={tab.value}>
              <tab.icon size={15} />
              <span className="ui-tab-name">{tab.label}</span>
              {tab.badge}
            </Radix.Trigger>
          </Tooltip>
        ))}
      </Radix.List>
      <Radix.Content className="ui-tab-panel" value={value}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
