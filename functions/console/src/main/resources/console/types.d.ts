// The parts of docs/openapi.yaml that the console reads. They are for editors and type checkers, and are not served.
type Child = Node | string | null | false;
type Money = { amount: number; currency: string };
type Page<T> = { items: T[]; next_cursor: string | null };
type Me = { id: string; name: string | null; email: string | null; email_verified: boolean; roles: string[] };
type Cohort = {
  cohort_id: string;
  title: string;
  price: Money;
  cancelled: boolean;
  starts_at: string;
  opens_at: string | null;
  closes_at: string;
  refund_until: string;
  price_steps: { until: string; price: Money }[];
  admission: string;
  plans: Plan[];
  questions: CohortQuestion[];
  terms_url: string | null;
};
type Plan = { id: string; parts: number };
type CohortQuestion = { id: string; label: string; kind: string; choices: string[]; required: boolean };
type Instalment = { due_at: string; amount: Money; status?: string };
type Quote = { price: Money; instalments: Instalment[] };
type Seats = { capacity: number; free: number; held: number; confirmed: number; waiting: number };
type Funnel = Record<
  "signed_up" | "waiting" | "held" | "confirmed" | "expired" | "cancelled" | "completed" | "certified",
  number
>;
type Balance = {
  currency: string;
  received: number;
  refunded: number;
  charged_back: number;
  owed: number;
  kept: number;
};
type CohortReport = { seats: Seats; funnel: Funnel; money: Balance[]; paid_outside: Balance[] };
type Student = { name: string | null; email: string; locale: string };
type Enrollment = {
  enrollment_id: string;
  cohort_id: string;
  student: Student | null;
  status: string;
  price: Money;
  paid_outside: boolean;
  pay_by: string | null;
  position: number | null;
  reason: string | null;
  created_at: string;
  refund_until: string;
  completed: boolean;
  suspended: boolean;
  order_id: string | null;
  answers: Record<string, string | boolean>;
};
type Refund = { refund_id: string; status: string; amount: Money; cause: string; reason: string | null };
type Invoice = {
  status: string;
  received: Money;
  refunded: Money;
  pay_url: string | null;
  refunds: Refund[];
  balances: Balance[];
  due: Money | null;
  owed: Money;
  processing: boolean;
  instalments: Instalment[];
  decisions: { cause: string; amount: Money }[];
};
type Access = { status: string; classroom_url: string | null; completed_at: string | null };
type Certificate = { status: string; verify_url?: string };
type Moment = { type: string; occurred_at: string; actor: string };
type RosterImport = {
  dry_run: boolean;
  will_wait: number;
  columns: Record<string, string>;
  items: { row: number; name: string | null; email: string; result: string; reason: string | null }[];
};
type Concern = { enrollment_id: string; since: string; amounts?: Money[] };
type StrayPayment = { provider: string; payment_id: string; amount: Money; named: string; payer: string | null };
type DeadLetter = { id: string; queue: string; received_at: string; type: string | null; body: string };
type Health = {
  status: string;
  outbox_lag_seconds: number | null;
  dead_letters: Record<string, number>;
  stuck_sagas: { enrollment_id: string; pay_by: string }[];
  refunds_owed: (Concern & { status: string })[];
  unmatched_money: (Concern & { payments: StrayPayment[] })[];
  decisions: (Concern & { cause: string })[];
  checkout_failures: (Concern & { provider: string; reason: string })[];
  names_needed: Concern[];
  overdue: { enrollment_id: string; due_at: string; amounts: Money[] }[];
};

/** What a dialog shows. `amount` reads the money that was typed, which is then shown as it will be sent. */
type Question = {
  title: string;
  text?: string;
  fields?: Child[];
  amount?: (values: FormData) => Money;
  confirm: string;
};

/** A request that changes something. `what` says it in words. A blob goes as it is, and any other body as JSON. */
type Change = {
  what?: string;
  method?: "POST" | "PUT" | "PATCH";
  path: string;
  body?: object;
  headers?: Record<string, string>;
};
type SentChange = Required<Omit<Change, "body">> & { base64: string; key: string; sent_at: number };

/** What a page is given: the caller, the id in its address, and that address's query. */
type Visit = { me: Me | null; id: string; query: URLSearchParams };
