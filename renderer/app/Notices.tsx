import { X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { dismissNotice, type Notice, reportingErrors, useNotices } from "../stores/notices.ts";
import { Button, IconButton, SeverityIcon } from "../ui/index.ts";

const INFO_SHOWN_MS = 6000;

function NoticeCard({ notice }: { notice: Notice }): ReactNode {
  const { key, severity, message, action } = notice;
  useEffect(() => {
    if (notice.severity !== "info" || notice.action) return undefined;
    const timer = setTimeout(() => dismissNotice(notice.key), INFO_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  const act = (): void => {
    dismissNotice(key);
    void reportingErrors(() => action?.run());
  };
  return (
    <div className="app-notice ui-floating" data-tone={severity} role={severity === "info" ? "status" : "alert"}>
      <SeverityIcon severity={severity} />
      <p>{message}</p>
      {action && <Button onClick={act}>{action.label}</Button>}
      <IconButton icon={X} label="Dismiss" onClick={() => dismissNotice(key)} />
    </div>
  );
}

export function Notices(): ReactNode {
  const notices = useNotices((state) => state.notices);
  return (
    <section className="app-notices" aria-label="Notices" aria-live="polite">
      {notices.map((notice) => (
        <NoticeCard key={notice.key} notice={notice} />
      ))}
    </section>
  );
}
