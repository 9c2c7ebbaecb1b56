import type { LucideIcon } from "lucide-react";
import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";

interface TabsProps<Value extends string> {
  label: string;
  value: Value;
  tabs: readonly { value: Value; label: string; icon?: LucideIcon; badge?: ReactNode }[];
  onChange: (value: Value) => void;
  /** Controls at the right of the tabs. */
  actions?: ReactNode;
  /** The content of the current tab. */
  children: ReactNode;
}

export function Tabs<Value extends string>(props: TabsProps<Value>): ReactNode {
  const { label, value, tabs, onChange, actions, children } = props;
  return (
    <Radix.Root className="ui-tabs" value={value} onValueChange={(next) => onChange(next as Value)}>
      <div className="ui-tabs-header">
        <Radix.List className="ui-tab-list" aria-label={label}>
          {tabs.map((tab) => (
            <Radix.Trigger key={tab.value} className="ui-tab" value={tab.value}>
              {tab.icon && <tab.icon size={14} />}
              {tab.label}
              {tab.badge}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {actions}
      </div>
      <Radix.Content className="ui-tab-panel" value={value}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
