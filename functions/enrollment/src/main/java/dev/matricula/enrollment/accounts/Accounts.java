package dev.matricula.enrollment.accounts;

import dev.matricula.shared.kernel.EmailAddress;

/** The accounts in the stack's own user pool. */
public interface Accounts {
  /** By subject or by address. An account that is not there is no error. */
  void delete(String user);

  /** Makes the owner of the address staff, inviting them if they have no verified account. */
  void makeStaff(EmailAddress address);

  void dismiss(EmailAddress address);
}
