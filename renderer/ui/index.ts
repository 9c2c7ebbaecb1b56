import "./styles/index.css";

export { Button, IconButton } from "./Button.tsx";
export { ColorField } from "./ColorField.tsx";
export { Chips, Combobox, type Suggestion } from "./Combobox.tsx";
export { Dialog } from "./Dialog.tsx";
export { FormRow, Section } from "./Form.tsx";
export type { GestureProps } from "./gesture.ts";
export { ContextMenu, Menu, type MenuEntry } from "./Menu.tsx";
export { NumberField } from "./NumberField.tsx";
export { Popover } from "./Popover.tsx";
export { type Option, Segmented, Select } from "./Select.tsx";
export { Slider } from "./Slider.tsx";
export { Badge, Callout, EmptyState, Keys, ProgressBar, SeverityIcon } from "./Status.tsx";
export { type Column, type Sort, Table } from "./Table.tsx";
export { Tabs } from "./Tabs.tsx";
export { SearchField, TextField } from "./TextField.tsx";
export { Checkbox, Switch } from "./Toggle.tsx";
export { Tooltip } from "./Tooltip.tsx";
