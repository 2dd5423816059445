openapi: 3.1.0
info:
  title: Matricula
  version: 1.0.0
  summary: Seats in course cohorts, from sign-up to certificate.
  license: {name: MIT, identifier: MIT}
  description: |
    api.md has the conventions and limits. Replies may gain fields, so ignore those that you do not know.

    Each operation says in x-access who may call it: public (anyone), own (the student or buyer it is about, or staff),
    staff, lms (staff, or a machine with the lms role) or signature (a payment provider).

servers:
  - url: https://{api}.execute-api.{region}.amazonaws.com/v1
    description: A deployed stack. A local one gives its address in .local/stack.json.
    variables: {api: {default: your-api-id}, region: {default: eu-west-1}}
security: [{bearer: []}]

tags:
  - {name: Cohorts, description: 'Terms, seats and prices.'}
  - {name: Enrollments, description: 'Seats and the line, one by one or as a roster.'}
  - {name: Orders, description: 'Several seats for one buyer, who names the attendees.'}
  - {name: Payments, description: 'Invoices, refunds and providers.'}
  - {name: Learning, description: Access and completion.}
  - name: Certificates
    description: Issued on completion. Anyone with the number can verify one.
  - {name: Reports, description: 'Projections, which may be a moment behind.'}
  - {name: Operations, description: Health and recovery.}
  - {name: Console, description: The web pages for students and staff.}
  - name: Webhooks
    description: Events sent to the endpoints named at deployment, at least once and in any order. events.md says when each occurs.

paths:
  /cohorts:
    get:
      operationId: listCohorts
      tags: [Cohorts]
      summary: List cohorts
      description: One that is not listed is shown only to staff.
      x-access: public
      security: []
      parameters: [{$ref: '#/components/parameters/Limit'}, {$ref: '#/components/parameters/Cursor'}]
      responses:
        '200':
          description: A page, by id.
          content: {application/json: {schema: {$ref: '#/components/schemas/CohortPage'}}}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /cohorts/{id}:
    parameters: [{$ref: '#/components/parameters/CohortId'}]
    get:
      operationId: getCohort
      tags: [Cohorts]
      summary: Read a cohort
      x-access: public
      security: []
      responses:
        '200':
          description: The cohort. It has classroom_url only if the request bears a staff token.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Cohort'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}
    put:
      operationId: putCohort
      tags: [Cohorts]
      summary: Create a cohort, or replace its terms
      description: 'What GET gives can be sent back as it is. Refusals: capacity_below_taken, cohort_cancelled, cohort_id_taken.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IfMatch'}, {$ref: '#/components/parameters/IfNoneMatch'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Terms'}}}
      responses:
        '200':
          description: Replaced.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Cohort'}}}
        '201':
          description: Created.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Cohort'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/Stale'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}
    patch:
      operationId: patchCohort
      tags: [Cohorts]
      summary: Change some of a cohort's terms
      description: 'A JSON merge patch: null gives a field its default. A closes_at or refund_until that equals starts_at moves with it.
        Refusals: capacity_below_taken, cohort_cancelled.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IfMatch'}]
      requestBody:
        required: true
        content:
          application/merge-patch+json: {schema: {$ref: '#/components/schemas/TermsPatch'}}
          application/json: {schema: {$ref: '#/components/schemas/TermsPatch'}}
      responses:
        '200':
          description: The cohort.
          headers: {ETag: {$ref: '#/components/headers/ETag'}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Cohort'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '412': {$ref: '#/components/responses/Stale'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /cohorts/{id}/seats:
    parameters: [{$ref: '#/components/parameters/CohortId'}]
    get:
      operationId: getSeats
      tags: [Cohorts]
      summary: Count a cohort's seats
      x-access: public
      security: []
      responses:
        '200':
          description: The seats.
          content: {application/json: {schema: {$ref: '#/components/schemas/Seats'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /cohorts/{id}/quote:
    parameters: [{$ref: '#/components/parameters/CohortId'}]
    get:
      operationId: getQuote
      tags: [Cohorts]
      summary: Price a seat
      description: 'It uses nothing up. An unknown code is 422 promo_code_unknown, and after 30 of them in ten minutes any code is 429
        too_many_guesses. A code that is bound to addresses needs the token of one of them, or of staff. An unknown plan is 422
        plan_unknown. Refusals: promo_code_expired, promo_code_not_applicable, promo_code_not_yours, promo_code_used_up,
        plan_not_applicable.'
      x-access: public
      security: []
      parameters:
        - {name: promo_code, in: query, schema: {type: string}}
        - {name: plan, in: query, schema: {type: string}, description: The id of one of the cohort's plans.}
      responses:
        '200':
          description: All that a student must know before enrolling.
          content: {application/json: {schema: {$ref: '#/components/schemas/Quote'}}}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /cohorts/{id}/cancel:
    parameters: [{$ref: '#/components/parameters/CohortId'}]
    post:
      operationId: cancelCohort
      tags: [Cohorts]
      summary: Cancel a cohort
      x-access: staff
      parameters: [{$ref: '#/components/parameters/DryRun'}, {$ref: '#/components/parameters/IdempotencyKey'}]
      responses:
        '200':
          description: A dry run.
          content: {application/json: {schema: {$ref: '#/components/schemas/CohortCancellation'}}}
        '202':
          description: Everyone will be cancelled, refunded and told.
          content: {application/json: {schema: {$ref: '#/components/schemas/CohortCancellation'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /promo-codes:
    get:
      operationId: listPromoCodes
      tags: [Cohorts]
      summary: List promo codes with their uses
      x-access: staff
      parameters: [{$ref: '#/components/parameters/Limit'}, {$ref: '#/components/parameters/Cursor'}]
      responses:
        '200':
          description: A page of at most 100, by code.
          content: {application/json: {schema: {$ref: '#/components/schemas/PromoCodePage'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /promo-codes/{code}:
    parameters:
      - name: code
        in: path
        required: true
        schema: {$ref: schemas/Id.json}
        description: Case does not count.
    put:
      operationId: putPromoCode
      tags: [Cohorts]
      summary: Create a promo code, or replace its terms
      x-access: staff
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/PromoTerms'}}}
      responses:
        '200':
          description: Replaced. Its uses still count.
          content: {application/json: {schema: {$ref: '#/components/schemas/PromoCode'}}}
        '201':
          description: Created.
          content: {application/json: {schema: {$ref: '#/components/schemas/PromoCode'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}
    delete:
      operationId: deletePromoCode
      tags: [Cohorts]
      summary: Withdraw a promo code
      description: 'Those who have used it keep their price, and its uses count on if it is made again.'
      x-access: staff
      responses:
        '204':
          description: Withdrawn.
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /cohorts/{id}/enrollments:
    parameters: [{$ref: '#/components/parameters/CohortId'}]
    post:
      operationId: enroll
      tags: [Enrollments]
      summary: Ask for a seat
      description: 'Staff may enroll someone before opens_at and after closes_at, and with no answers, accept_terms or approval. Refusals:
        already_enrolled, application_rejected, enrollment_not_open, enrollment_closed, cohort_cancelled, too_many_enrollments,
        too_many_unpaid, price_changed, plan_not_applicable, promo_code_expired, promo_code_not_applicable, promo_code_not_yours,
        promo_code_used_up, promo_code_already_used. A token with no verified address is 403 email_not_verified. Among the codes of a 422
        are terms_not_accepted and plan_unknown. Unknown promo codes count as they do for a quote.'
      x-access: own
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: false
        content: {application/json: {schema: {$ref: '#/components/schemas/SeatRequest'}}}
      responses:
        '201':
          description: A seat, a place in the line, or an application that waits for staff.
          headers:
            Location: {required: true, description: The enrollment's address., schema: {type: string}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Enrollment'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}
    get:
      operationId: listRoster
      tags: [Enrollments]
      summary: List or export a cohort's enrollments
      x-access: lms
      parameters:
        - {name: status, in: query, schema: {$ref: schemas/EnrollmentStatus.json}}
        - {name: email, in: query, schema: {$ref: '#/components/schemas/Address'}}
        - {$ref: '#/components/parameters/Format'}
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/Cursor'}
      responses:
        '200':
          description: A page in order of joining, or a file that can be imported.
          content:
            application/json: {schema: {$ref: '#/components/schemas/EnrollmentPage'}}
            text/csv: {schema: {type: string}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /cohorts/{id}/roster:
    parameters: [{$ref: '#/components/parameters/CohortId'}]
    post:
      operationId: importRoster
      tags: [Enrollments]
      summary: Import a roster
      description: 'A CSV or .xlsx file of at most 5,000 rows and 3 MB, with the columns email and name, and optionally student_id,
        locale, promo_code, paid (yes or no) and status. Whoever is or was in the cohort is skipped, so it is safe to run again.
        A file that leaves a doubt is refused whole, with the codes in school/rosters.md. Refusals: cohort_cancelled.'
      x-access: staff
      parameters:
        - {$ref: '#/components/parameters/DryRun'}
        - name: notify
          in: query
          schema: {type: boolean, default: true}
          description: false sends no mail about it, except the pay link to those who must pay.
        - name: columns
          in: query
          schema: {type: string}
          description: 'Says what headings mean, as in Fee:paid,Newsletter:ignore. Each target is a RosterColumn. A heading may hold
            commas and colons. One that the file lacks, or an unknown target, is a 422.'
        - {$ref: '#/components/parameters/IdempotencyKey'}
      requestBody:
        required: true
        content:
          text/csv: {schema: {type: string}, example: "email,name,paid\nann@example.com,Ann Lee,yes\n"}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {schema: {type: string, format: binary}}
      responses:
        '200':
          description: A result for each row.
          content: {application/json: {schema: {$ref: '#/components/schemas/RosterImport'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments:
    get:
      operationId: findEnrollments
      tags: [Enrollments]
      summary: Find a person's enrollments in all cohorts
      x-access: staff
      parameters:
        - name: email
          in: query
          required: true
          schema: {$ref: '#/components/schemas/Address'}
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/Cursor'}
      responses:
        '200':
          description: A page.
          content: {application/json: {schema: {$ref: '#/components/schemas/EnrollmentPage'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments/{id}:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    get:
      operationId: getEnrollment
      tags: [Enrollments]
      summary: Read an enrollment
      x-access: own
      responses:
        '200':
          description: The enrollment.
          content: {application/json: {schema: {$ref: '#/components/schemas/Enrollment'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments/{id}/cancel:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    post:
      operationId: cancelEnrollment
      tags: [Enrollments]
      summary: Cancel an enrollment
      description: 'A student may cancel an unpaid one at any time, a paid one until their refund_until unless they have completed it, and
        any with a refund of 0. Staff may at any time. No further instalment is asked for, and an attendee''s seat goes back to their order.
        Cancelling twice in the same way changes nothing. Refusals: refund_period_over, course_completed, paid_outside, refund_exceeds_kept,
        already_cancelled, already_expired.'
      x-access: own
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: false
        content: {application/json: {schema: {$ref: '#/components/schemas/Cancellation'}}}
      responses: &enrollment
        '200':
          description: The enrollment.
          content: {application/json: {schema: {$ref: '#/components/schemas/Enrollment'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments/{id}/approve:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    post:
      operationId: approveApplication
      tags: [Enrollments]
      summary: Approve an application
      description: 'The student joins the end of the line, and may take a free seat even after closes_at. A repeat changes nothing.
        Refusals: not_applied, cohort_full, cohort_cancelled.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses: *enrollment

  /enrollments/{id}/reject:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    post:
      operationId: rejectApplication
      tags: [Enrollments]
      summary: Reject an application
      description: 'It is cancelled with the reason rejected, and from then on only staff can put that person in the cohort. A repeat
        changes nothing. Refusals: not_applied.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses: *enrollment

  /enrollments/{id}/extend:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    post:
      operationId: extendEnrollment
      tags: [Enrollments]
      summary: Move the payment deadline
      description: 'Refusals: not_extendable.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Extension'}}}
      responses: *enrollment

  /enrollments/{id}/transfer:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    post:
      operationId: transferEnrollment
      tags: [Enrollments]
      summary: Move a confirmed student to another cohort
      description: 'It keeps its id and its price, to which any surcharge is added. It takes the new seat and frees the old one, or changes
        nothing. Refusals: not_confirmed, seat_of_an_order, cohort_full, cohort_cancelled, currency_differs, already_enrolled,
        too_many_instalments.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Transfer'}}}
      responses: *enrollment

  /enrollments/{id}/student:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    patch:
      operationId: correctStudent
      tags: [Enrollments]
      summary: Correct a student's name, address or language
      description: 'Mail, access, search and a certificate that waits for a name follow. Refusals: already_enrolled, erased, too_many_enrollments.'
      x-access: staff
      requestBody: &correction
        required: true
        content:
          application/merge-patch+json: {schema: {$ref: '#/components/schemas/Correction'}}
          application/json: {schema: {$ref: '#/components/schemas/Correction'}}
      responses: *enrollment

  /me:
    get:
      operationId: getMe
      tags: [Enrollments]
      summary: Say who the caller is
      x-access: own
      responses:
        '200':
          description: The caller.
          content: {application/json: {schema: {$ref: '#/components/schemas/Me'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}
    put:
      operationId: putMe
      tags: [Enrollments]
      summary: Set the caller's name and language
      description: 'Their enrollments and orders, now and later, take both, and their live ones take the token''s verified address. Without one it is
        403 email_not_verified. Refusals: already_enrolled, too_many_enrollments.'
      x-access: own
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Profile'}}
      responses:
        '200':
          description: The caller.
          content: {application/json: {schema: {$ref: '#/components/schemas/Me'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /me/enrollments:
    get:
      operationId: listMyEnrollments
      tags: [Enrollments]
      summary: List the caller's enrollments
      x-access: own
      parameters: [{$ref: '#/components/parameters/Limit'}, {$ref: '#/components/parameters/Cursor'}]
      responses:
        '200':
          description: A page, with those that staff made for the caller's verified address.
          content: {application/json: {schema: {$ref: '#/components/schemas/EnrollmentPage'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /students/erase:
    post:
      operationId: eraseStudent
      tags: [Enrollments]
      summary: Erase a person's name and address
      description: 'Drops their answers and billing too, as a student or as a buyer, and takes their addresses off promo codes. Closes their
        access, and deletes their account in the stack''s own pool. Refusals: student_has_seat, money_owed, own_account, several_students.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/ErasureRequest'}}}
      responses:
        '202':
          description: Every context will drop them. Money records stay.
          content: {application/json: {schema: {$ref: '#/components/schemas/Erasure'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /cohorts/{id}/orders:
    parameters: [{$ref: '#/components/parameters/CohortId'}]
    post:
      operationId: placeOrder
      tags: [Orders]
      summary: Take several seats, all or none
      description: 'An order never waits, and passes nobody in the line. A buyer''s own unpaid or free orders hold at most a quarter of a
        cohort, or 10 seats if that is more. Only staff may order for someone in a cohort that admits by approval. Refusals:
        not_enough_seats, too_many_unpaid, too_many_orders, approval_required, price_changed, enrollment_not_open, enrollment_closed,
        cohort_cancelled. A token with no verified address is 403 email_not_verified, and a missing accept_terms is 422 terms_not_accepted.'
      x-access: own
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/OrderRequest'}}}
      responses:
        '201':
          description: The seats are held until pay_by.
          headers:
            Location: {required: true, description: The order's address., schema: {type: string}}
          content: {application/json: {schema: {$ref: '#/components/schemas/Order'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /orders:
    get:
      operationId: listOrders
      tags: [Orders]
      summary: List the school's orders
      x-access: staff
      parameters:
        - {name: cohort_id, in: query, schema: {$ref: schemas/Id.json}}
        - {name: status, in: query, schema: {$ref: schemas/OrderStatus.json}}
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/Cursor'}
      responses: &orders
        '200':
          description: A page, in order of placing.
          content: {application/json: {schema: {$ref: '#/components/schemas/OrderPage'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /me/orders:
    get:
      operationId: listMyOrders
      tags: [Orders]
      summary: List the caller's orders
      x-access: own
      parameters: [{$ref: '#/components/parameters/Limit'}, {$ref: '#/components/parameters/Cursor'}]
      responses: *orders

  /orders/{id}:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    get:
      operationId: getOrder
      tags: [Orders]
      summary: Read an order
      x-access: own
      responses:
        '200':
          description: The order.
          content: {application/json: {schema: {$ref: '#/components/schemas/Order'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /orders/{id}/attendees:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    post:
      operationId: nameAttendee
      tags: [Orders]
      summary: Give one of an order's seats to someone
      description: 'The attendee is pending_payment and gets no mail until the order is paid or on account. A buyer can name three people
        for each seat, and ten more. Refusals: order_full, order_ended, too_many_swaps, already_enrolled, too_many_enrollments,
        cohort_cancelled.'
      x-access: own
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Naming'}}}
      responses:
        '201':
          description: The attendee's enrollment, which has no invoice.
          content: {application/json: {schema: {$ref: '#/components/schemas/Enrollment'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /orders/{id}/attendees/{enrollment_id}:
    parameters: [{$ref: '#/components/parameters/OrderId'}, {$ref: '#/components/parameters/AttendeeId'}]
    delete:
      operationId: removeAttendee
      tags: [Orders]
      summary: Take a seat back from an attendee
      description: 'The seat stays with the order. A repeat changes nothing. Refusals: course_completed.'
      x-access: own
      responses: &order
        '200':
          description: The order.
          content: {application/json: {schema: {$ref: '#/components/schemas/Order'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /orders/{id}/credit:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    post:
      operationId: creditOrder
      tags: [Orders]
      summary: Let an order in on account
      description: 'Its attendees get in at once. After pay_by, which is at most a year away, health lists the order and nobody loses a
        seat. Refusals: not_pending.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Extension'}}}
      responses: *order

  /orders/{id}/extend:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    post:
      operationId: extendOrder
      tags: [Orders]
      summary: Move an order's deadline, or its date on account
      description: 'Refusals: not_extendable.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Extension'}}}
      responses: *order

  /orders/{id}/cancel:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    post:
      operationId: cancelOrder
      tags: [Orders]
      summary: Cancel an order, or release some of its seats
      description: 'By the rules of a single seat, where one attendee''s completion counts as the order''s. The attendees end, and then the
        seats go to the line. Refusals: refund_period_over, course_completed, payment_owed, refund_exceeds_kept, already_cancelled,
        already_expired, and with seats also seats_assigned, order_not_paid, order_ended.'
      x-access: own
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: false
        content: {application/json: {schema: {$ref: '#/components/schemas/OrderCancellation'}}}
      responses: *order

  /orders/{id}/buyer:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    patch:
      operationId: correctBuyer
      tags: [Orders]
      summary: Correct a buyer's name, address or language
      description: 'Refusals: erased.'
      x-access: staff
      requestBody: *correction
      responses: *order

  /enrollments/{id}/invoice:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    get:
      operationId: getInvoice
      tags: [Payments]
      summary: Read an enrollment's money
      x-access: own
      responses: &invoice
        '200':
          description: The invoice.
          content: {application/json: {schema: {$ref: '#/components/schemas/Invoice'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments/{id}/payments:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    post:
      operationId: recordBankTransfer
      tags: [Payments]
      summary: Record a bank transfer
      description: 'Refusals: reference_used, too_many_payments.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/BankTransfer'}}}
      responses: &recorded
        '201':
          description: The invoice with the payment.
          content: {application/json: {schema: {$ref: '#/components/schemas/Invoice'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments/{id}/payments/{payment_id}/void:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}, {$ref: '#/components/parameters/PaymentId'}]
    post:
      operationId: voidBankTransfer
      tags: [Payments]
      summary: Undo a bank transfer that was recorded by mistake
      description: 'No refund of it is owed any more, and a seat that it paid for waits for its money again. It also undoes a cancelled
        seat''s price paid outside, whose payment_id is outside. Refusals: not_a_transfer, already_refunded, voided_before.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Voiding'}}
      responses: &changed-invoice
        '200':
          description: The invoice.
          content: {application/json: {schema: {$ref: '#/components/schemas/Invoice'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments/{id}/payments/{payment_id}/assign:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}, {$ref: '#/components/parameters/PaymentId'}]
    post:
      operationId: assignPayment
      tags: [Payments]
      summary: Give unmatched money to an open invoice
      description: 'The path has the id under which health lists the money. Refusals: not_unmatched, payment_not_whole, invoice_not_open,
        currency_differs, too_many_payments.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/Assignment'}}
      responses: &assigned
        '200':
          description: The invoice that now has the payment.
          content: {application/json: {schema: {$ref: '#/components/schemas/Invoice'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments/{id}/keep:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    post:
      operationId: keepMoney
      tags: [Payments]
      summary: Close an enrollment's decisions without a refund
      description: 'With no decision open, it changes nothing.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses: &kept
        '200':
          description: The invoice.
          content: {application/json: {schema: {$ref: '#/components/schemas/Invoice'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments/{id}/refunds:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    post:
      operationId: refund
      tags: [Payments]
      summary: Refund money and leave the seat alone
      description: 'Refusals: refund_exceeds_kept, too_many_refunds, too_many_payments.'
      x-access: staff
      parameters: &required-key
        - name: Idempotency-Key
          in: header
          required: true
          schema: {type: string, minLength: 1, maxLength: 255}
          description: Required here, so that a repeated request cannot refund twice.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RefundRequest'}}}
      responses: &refund
        '201':
          description: The first refund, with a list of all.
          content: {application/json: {schema: {$ref: '#/components/schemas/Refund'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments/{id}/instalments/{number}:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}, {$ref: '#/components/parameters/InstalmentNumber'}]
    patch:
      operationId: changeInstalment
      tags: [Payments]
      summary: Move an instalment, or waive what is left of it
      description: 'A suspension ends when nothing is past its grace any more. A repeat changes nothing. Refusals: instalment_settled,
        invoice_not_open.'
      x-access: staff
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/InstalmentChange'}}}
      responses: *changed-invoice

  /orders/{id}/invoice:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    get:
      operationId: getOrderInvoice
      tags: [Payments]
      summary: Read an order's money
      description: 'For the buyer and staff, and not for attendees.'
      x-access: own
      responses: *invoice

  /orders/{id}/payments:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    post:
      operationId: recordOrderBankTransfer
      tags: [Payments]
      summary: Record a bank transfer for an order
      description: 'Refusals: reference_used, too_many_payments.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/BankTransfer'}}}
      responses: *recorded

  /orders/{id}/payments/{payment_id}/void:
    parameters: [{$ref: '#/components/parameters/OrderId'}, {$ref: '#/components/parameters/PaymentId'}]
    post:
      operationId: voidOrderBankTransfer
      tags: [Payments]
      summary: Undo an order's bank transfer that was recorded by mistake
      description: 'An order that it paid for waits for its money again, and so do its attendees. Refusals: not_a_transfer,
        already_refunded, voided_before.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Voiding'}}}
      responses: *changed-invoice

  /orders/{id}/payments/{payment_id}/assign:
    parameters: [{$ref: '#/components/parameters/OrderId'}, {$ref: '#/components/parameters/PaymentId'}]
    post:
      operationId: assignOrderPayment
      tags: [Payments]
      summary: Give money that names no known order to an open invoice
      description: 'Refusals: not_unmatched, payment_not_whole, invoice_not_open, currency_differs, too_many_payments.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Assignment'}}}
      responses: *assigned

  /orders/{id}/keep:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    post:
      operationId: keepOrderMoney
      tags: [Payments]
      summary: Close an order's decisions without a refund
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses: *kept

  /orders/{id}/refunds:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    post:
      operationId: refundOrder
      tags: [Payments]
      summary: Refund money and leave the seats alone
      description: 'Refusals: refund_exceeds_kept, too_many_refunds, too_many_payments.'
      x-access: staff
      parameters: *required-key
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/RefundRequest'}}}
      responses: *refund

  /refunds/{id}/settle:
    parameters: [{$ref: '#/components/parameters/RefundId'}]
    post:
      operationId: settleRefund
      tags: [Payments]
      summary: Say that a manual or failed refund was sent by hand
      description: 'Refusals: not_settleable, already_refunded.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: false
        content: {application/json: {schema: {$ref: '#/components/schemas/Settlement'}}}
      responses:
        '200':
          description: The refund.
          content: {application/json: {schema: {$ref: '#/components/schemas/Refund'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /refunds/{id}/retry:
    parameters: [{$ref: '#/components/parameters/RefundId'}]
    post:
      operationId: retryRefund
      tags: [Payments]
      summary: Send a failed refund again
      description: 'Refusals: not_failed.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses:
        '200':
          description: The refund.
          content: {application/json: {schema: {$ref: '#/components/schemas/Refund'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /ledger:
    get:
      operationId: listLedger
      tags: [Payments]
      summary: List or export every payment, refund and chargeback
      x-access: staff
      parameters:
        - name: from
          in: query
          schema: {type: string, examples: ['2030-01-01']}
          description: An RFC 3339 time, or a date for its midnight in UTC.
        - name: to
          in: query
          schema: {type: string}
          description: As from, and not included.
        - {$ref: '#/components/parameters/Format'}
        - {$ref: '#/components/parameters/Limit'}
        - {$ref: '#/components/parameters/Cursor'}
      responses:
        '200':
          description: A page in order of booking, or a file in which money out is negative.
          content:
            application/json: {schema: {$ref: '#/components/schemas/LedgerPage'}}
            text/csv: {schema: {type: string}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /pay/{token}:
    parameters: [{$ref: '#/components/parameters/PayToken'}]
    get:
      operationId: showPayPage
      tags: [Payments]
      summary: Show the pay page
      description: Holding the link is all the proof that it asks.
      x-access: public
      security: []
      responses:
        '200':
          description: The amount, the deadline and the true state.
          content: {text/html: {schema: {type: string}}}
        '404': {$ref: '#/components/responses/BrokenLink'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}
    post:
      operationId: openCheckout
      tags: [Payments]
      summary: Open a checkout at a provider
      x-access: public
      security: []
      parameters:
        - name: provider
          in: query
          schema: {type: string, enum: [gateway, stripe]}
          description: By default the first that is set up.
        - name: portion
          in: query
          schema: {type: string, enum: [next, all], default: next}
          description: The instalment that comes next, or all that is left.
        - name: part
          in: query
          schema: {type: integer}
          description: The number of the instalment that the page showed as next. If that has been paid meanwhile, the answer is the page.
      responses:
        '303':
          description: Go on to the provider.
          headers:
            Location: {required: true, description: The provider's checkout., schema: {type: string}}
        '404': {$ref: '#/components/responses/BrokenLink'}
        '409':
          description: The pay page, saying why nothing can be paid.
          content: {text/html: {schema: {type: string}}}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503':
          description: The pay page if the provider is down, and otherwise a problem.
          headers:
            Retry-After: {required: true, description: Seconds to wait., schema: {type: string}}
          content:
            text/html: {schema: {type: string}}
            application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}

  /webhooks/gateway:
    post:
      operationId: receiveGatewayWebhook
      tags: [Payments]
      summary: Take the gateway's news of a payment
      x-access: signature
      security: []
      parameters:
        - {$ref: '#/components/parameters/WebhookId'}
        - {$ref: '#/components/parameters/WebhookTimestamp'}
        - {$ref: '#/components/parameters/WebhookSignature'}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/GatewayPayment'}}}
      responses:
        '200':
          description: Stored, or a repeat, or of a kind that is ignored.
          content: {application/json: {schema: {$ref: '#/components/schemas/Receipt'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /webhooks/stripe:
    post:
      operationId: receiveStripeWebhook
      tags: [Payments]
      summary: Take an event from Stripe
      x-access: signature
      security: []
      parameters: [{name: Stripe-Signature, in: header, required: true, schema: {type: string}}]
      requestBody:
        required: true
        content:
          application/json: {schema: {type: object, description: An event in Stripe's format.}}
      responses:
        '200':
          description: Stored, or a repeat, or of a kind that is ignored.
          content: {application/json: {schema: {$ref: '#/components/schemas/Receipt'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments/{id}/access:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    get:
      operationId: getAccess
      tags: [Learning]
      summary: Read a student's access
      description: 404 if the enrollment was never confirmed.
      x-access: own
      responses:
        '200':
          description: The access.
          content: {application/json: {schema: {$ref: '#/components/schemas/Access'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments/{id}/completion:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    post:
      operationId: complete
      tags: [Learning]
      summary: Say that a student has finished
      description: 'Refusals: access_closed.'
      x-access: lms
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses:
        '200':
          description: Recorded. A repeat changes nothing.
          content: {application/json: {schema: {$ref: '#/components/schemas/Completion'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /cohorts/{id}/completions:
    parameters: [{$ref: '#/components/parameters/CohortId'}]
    post:
      operationId: completeMany
      tags: [Learning]
      summary: Say who has finished, by address
      x-access: lms
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Graduates'}}}
      responses:
        '200':
          description: A result for each address.
          content: {application/json: {schema: {$ref: '#/components/schemas/Completions'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments/{id}/certificate:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    get:
      operationId: getOwnCertificate
      tags: [Certificates]
      summary: Read an enrollment's certificate
      description: 'While it waits for the student''s name it is 404 name_needed, and for the last instalment 404 payment_needed.'
      x-access: own
      responses:
        '200':
          description: The certificate.
          content: {application/json: {schema: {$ref: '#/components/schemas/Certificate'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /certificates/{number}:
    parameters: [{$ref: '#/components/parameters/CertificateNumber'}]
    get:
      operationId: verifyCertificate
      tags: [Certificates]
      summary: Verify a certificate
      x-access: public
      security: []
      responses:
        '200':
          description: JSON, or a page if Accept names text/html.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Certificate'}}
            text/html: {schema: {type: string}}
        '404': {$ref: '#/components/responses/BrokenLink'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /certificates/{number}/pdf:
    parameters: [{$ref: '#/components/parameters/CertificateNumber'}]
    get:
      operationId: getCertificatePdf
      tags: [Certificates]
      summary: Fetch a certificate as a PDF
      description: 'Refusals: certificate_not_valid.'
      x-access: public
      security: []
      responses:
        '200':
          description: The file.
          content: {application/pdf: {}}
        '404': {$ref: '#/components/responses/BrokenLink'}
        '409':
          description: It is not valid. A browser gets the certificate's page, which says why.
          content:
            application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}
            text/html: {schema: {type: string}}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /certificates/{number}/revoke:
    parameters: [{$ref: '#/components/parameters/CertificateNumber'}]
    post:
      operationId: revokeCertificate
      tags: [Certificates]
      summary: Revoke a certificate for good
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Revocation'}}}
      responses:
        '200':
          description: The certificate.
          content: {application/json: {schema: {$ref: '#/components/schemas/Certificate'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /certificates/{number}/rename:
    parameters: [{$ref: '#/components/parameters/CertificateNumber'}]
    post:
      operationId: renameCertificate
      tags: [Certificates]
      summary: Correct the name on a certificate
      description: 'Refusals: certificate_not_valid.'
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/Renaming'}}}
      responses:
        '200':
          description: The certificate.
          content: {application/json: {schema: {$ref: '#/components/schemas/Certificate'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /enrollments/{id}/timeline:
    parameters: [{$ref: '#/components/parameters/EnrollmentId'}]
    get:
      operationId: getTimeline
      tags: [Reports]
      summary: List what happened to an enrollment
      x-access: staff
      parameters: [{$ref: '#/components/parameters/Limit'}, {$ref: '#/components/parameters/Cursor'}]
      responses: &timeline
        '200':
          description: A page of events from all contexts, oldest first.
          content: {application/json: {schema: {$ref: '#/components/schemas/Timeline'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /orders/{id}/timeline:
    parameters: [{$ref: '#/components/parameters/OrderId'}]
    get:
      operationId: getOrderTimeline
      tags: [Reports]
      summary: List what happened to an order
      x-access: staff
      parameters: [{$ref: '#/components/parameters/Limit'}, {$ref: '#/components/parameters/Cursor'}]
      responses: *timeline

  /cohorts/{id}/report:
    parameters: [{$ref: '#/components/parameters/CohortId'}]
    get:
      operationId: getReport
      tags: [Reports]
      summary: Read a cohort's funnel and money
      x-access: staff
      responses:
        '200':
          description: The report.
          content: {application/json: {schema: {$ref: '#/components/schemas/Report'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /ops/health:
    get:
      operationId: getHealth
      tags: [Operations]
      summary: See what needs an operator
      x-access: staff
      responses:
        '200':
          description: The findings.
          content: {application/json: {schema: {$ref: '#/components/schemas/Health'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /ops/rebuild:
    post:
      operationId: rebuild
      tags: [Operations]
      summary: Rebuild a cohort's figures
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/CohortChoice'}}}
      responses:
        '202':
          description: The figures are zero, and will fill again.
          content: {application/json: {schema: {$ref: '#/components/schemas/CohortChoice'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /ops/dead-letters:
    get:
      operationId: listDeadLetters
      tags: [Operations]
      summary: List dead letters
      x-access: staff
      parameters: [{$ref: '#/components/parameters/Limit'}, {$ref: '#/components/parameters/Cursor'}]
      responses:
        '200':
          description: A page.
          content: {application/json: {schema: {$ref: '#/components/schemas/DeadLetterPage'}}}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /ops/dead-letters/redrive:
    post:
      operationId: redriveAll
      tags: [Operations]
      summary: Send up to 500 dead letters back to their queues
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses:
        '202':
          description: Sent.
          content: {application/json: {schema: {$ref: '#/components/schemas/Redrive'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /ops/dead-letters/{id}/redrive:
    parameters: [{$ref: '#/components/parameters/DeadLetterId'}]
    post:
      operationId: redrive
      tags: [Operations]
      summary: Send a dead letter back to its queue
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses:
        '202':
          description: Sent.
          content: {application/json: {schema: {$ref: '#/components/schemas/Redrive'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /ops/dead-letters/{id}/discard:
    parameters: [{$ref: '#/components/parameters/DeadLetterId'}]
    post:
      operationId: discard
      tags: [Operations]
      summary: Delete a dead letter
      x-access: staff
      parameters: [{$ref: '#/components/parameters/IdempotencyKey'}]
      responses:
        '200':
          description: Deleted.
          content: {application/json: {schema: {$ref: '#/components/schemas/Discard'}}}
        '400': {$ref: '#/components/responses/Unreadable'}
        '401': {$ref: '#/components/responses/Unauthenticated'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /console:
    get:
      operationId: showConsole
      tags: [Console]
      summary: Open the console
      x-access: public
      security: []
      responses:
        '200':
          description: Its page.
          content: {text/html: {schema: {type: string}}}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

  /console/{file}:
    parameters:
      - name: file
        in: path
        required: true
        schema: {type: string, minLength: 1, examples: [main.js]}
    get:
      operationId: getConsoleFile
      tags: [Console]
      summary: Fetch one of the console's files
      x-access: public
      security: []
      responses:
        '200':
          description: The file.
          content:
            text/javascript: {schema: {type: string}}
            text/css: {schema: {type: string}}
            image/svg+xml: {schema: {type: string}}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/Throttled'}
        '503': {$ref: '#/components/responses/Unavailable'}

webhooks:
  enrollment:
    post:
      operationId: enrollmentEvent
      tags: [Webhooks]
      summary: An enrollment changed
      security: []
      parameters:
        - {$ref: '#/components/parameters/WebhookId'}
        - {$ref: '#/components/parameters/WebhookTimestamp'}
        - {$ref: '#/components/parameters/WebhookSignature'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                # BEGIN ./matricula generate EnrollmentFacts
                - {$ref: schemas/events/enrollment.applied.json}
                - {$ref: schemas/events/enrollment.approved.json}
                - {$ref: schemas/events/enrollment.reserved.json}
                - {$ref: schemas/events/enrollment.requested.json}
                - {$ref: schemas/events/enrollment.waitlisted.json}
                - {$ref: schemas/events/enrollment.seat_held.json}
                - {$ref: schemas/events/enrollment.reminded.json}
                - {$ref: schemas/events/enrollment.extended.json}
                - {$ref: schemas/events/enrollment.confirmed.json}
                - {$ref: schemas/events/enrollment.instalment_due.json}
                - {$ref: schemas/events/enrollment.instalment_overdue.json}
                - {$ref: schemas/events/enrollment.suspended.json}
                - {$ref: schemas/events/enrollment.resumed.json}
                - {$ref: schemas/events/enrollment.paid_off.json}
                - {$ref: schemas/events/enrollment.expired.json}
                - {$ref: schemas/events/enrollment.cancelled.json}
                - {$ref: schemas/events/enrollment.transferred.json}
                - {$ref: schemas/events/enrollment.reopened.json}
                - {$ref: schemas/events/enrollment.corrected.json}
                - {$ref: schemas/events/enrollment.cohort_changed.json}
                - {$ref: schemas/events/enrollment.erased.json}
                # END
      responses: {2XX: {$ref: '#/components/responses/Taken'}}
  order:
    post:
      operationId: orderEvent
      tags: [Webhooks]
      summary: An order changed
      security: []
      parameters:
        - {$ref: '#/components/parameters/WebhookId'}
        - {$ref: '#/components/parameters/WebhookTimestamp'}
        - {$ref: '#/components/parameters/WebhookSignature'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                # BEGIN ./matricula generate OrderFacts
                - {$ref: schemas/events/order.placed.json}
                - {$ref: schemas/events/order.reminded.json}
                - {$ref: schemas/events/order.extended.json}
                - {$ref: schemas/events/order.on_account.json}
                - {$ref: schemas/events/order.overdue.json}
                - {$ref: schemas/events/order.paid.json}
                - {$ref: schemas/events/order.reopened.json}
                - {$ref: schemas/events/order.attendee_named.json}
                - {$ref: schemas/events/order.attendee_removed.json}
                - {$ref: schemas/events/order.seats_released.json}
                - {$ref: schemas/events/order.expired.json}
                - {$ref: schemas/events/order.cancelled.json}
                - {$ref: schemas/events/order.seats_freed.json}
                - {$ref: schemas/events/order.corrected.json}
                - {$ref: schemas/events/order.cohort_changed.json}
                - {$ref: schemas/events/order.erased.json}
                # END
      responses: {2XX: {$ref: '#/components/responses/Taken'}}
  cohort:
    post:
      operationId: cohortEvent
      tags: [Webhooks]
      summary: A cohort changed
      security: []
      parameters:
        - {$ref: '#/components/parameters/WebhookId'}
        - {$ref: '#/components/parameters/WebhookTimestamp'}
        - {$ref: '#/components/parameters/WebhookSignature'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                # BEGIN ./matricula generate CohortFacts
                - {$ref: schemas/events/cohort.updated.json}
                - {$ref: schemas/events/cohort.cancelled.json}
                # END
      responses: {2XX: {$ref: '#/components/responses/Taken'}}
  money:
    post:
      operationId: moneyEvent
      tags: [Webhooks]
      summary: The money of an enrollment or an order changed
      security: []
      parameters:
        - {$ref: '#/components/parameters/WebhookId'}
        - {$ref: '#/components/parameters/WebhookTimestamp'}
        - {$ref: '#/components/parameters/WebhookSignature'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                # BEGIN ./matricula generate LedgerFacts
                - {$ref: schemas/events/invoice.issued.json}
                - {$ref: schemas/events/invoice.paid.json}
                - {$ref: schemas/events/invoice.updated.json}
                - {$ref: schemas/events/invoice.closed.json}
                - {$ref: schemas/events/invoice.uncovered.json}
                - {$ref: schemas/events/payment.received.json}
                - {$ref: schemas/events/payment.refunded.json}
                - {$ref: schemas/events/payment.charged_back.json}
                - {$ref: schemas/events/payment.reinstated.json}
                - {$ref: schemas/events/payment.voided.json}
                - {$ref: schemas/events/payment.reassigned.json}
                - {$ref: schemas/events/refund.requested.json}
                - {$ref: schemas/events/refund.failed.json}
                - {$ref: schemas/events/refund.cancelled.json}
                # END
      responses: {2XX: {$ref: '#/components/responses/Taken'}}
  learning:
    post:
      operationId: learningEvent
      tags: [Webhooks]
      summary: Access opened or closed, or a student finished
      security: []
      parameters:
        - {$ref: '#/components/parameters/WebhookId'}
        - {$ref: '#/components/parameters/WebhookTimestamp'}
        - {$ref: '#/components/parameters/WebhookSignature'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                # BEGIN ./matricula generate AccessFacts
                - {$ref: schemas/events/access.opened.json}
                - {$ref: schemas/events/access.closed.json}
                - {$ref: schemas/events/course.completed.json}
                # END
      responses: {2XX: {$ref: '#/components/responses/Taken'}}
  certificate:
    post:
      operationId: certificateEvent
      tags: [Webhooks]
      summary: A certificate was issued or changed
      security: []
      parameters:
        - {$ref: '#/components/parameters/WebhookId'}
        - {$ref: '#/components/parameters/WebhookTimestamp'}
        - {$ref: '#/components/parameters/WebhookSignature'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                # BEGIN ./matricula generate CertificateFacts
                - {$ref: schemas/events/certificate.name_needed.json}
                - {$ref: schemas/events/certificate.issued.json}
                - {$ref: schemas/events/certificate.revoked.json}
                - {$ref: schemas/events/certificate.renamed.json}
                # END
      responses: {2XX: {$ref: '#/components/responses/Taken'}}

components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: A token from the stack's OIDC issuer.
  parameters:
    CohortId:
      name: id
      in: path
      required: true
      schema: {$ref: schemas/Id.json}
      description: Chosen by the school.
    EnrollmentId: {name: id, in: path, required: true, schema: {$ref: schemas/Id.json}}
    OrderId: {name: id, in: path, required: true, schema: {$ref: schemas/Id.json}}
    AttendeeId: {name: enrollment_id, in: path, required: true, schema: {$ref: schemas/Id.json}}
    InstalmentNumber: {name: number, in: path, required: true, schema: {type: integer, minimum: 1}}
    PaymentId: {name: payment_id, in: path, required: true, schema: {type: string, minLength: 1}, description: 'Percent-encoded. Each of / % ? # + may be written as _.'}
    RefundId: {name: id, in: path, required: true, schema: {type: string, minLength: 1}}
    DeadLetterId: {name: id, in: path, required: true, schema: {$ref: schemas/Id.json}}
    CertificateNumber:
      name: number
      in: path
      required: true
      schema: {$ref: schemas/CertificateNumber.json}
    PayToken:
      name: token
      in: path
      required: true
      schema: {type: string, minLength: 1}
      description: The last part of an invoice's pay_url.
    Limit:
      name: limit
      in: query
      schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
    Cursor:
      name: cursor
      in: query
      schema: {type: string}
      description: The next_cursor of the page before.
    Format:
      name: format
      in: query
      schema: {type: string, enum: [json, csv], default: json}
      description: csv gives the whole list as one file, of at most 20,000 rows and 5 MB.
    DryRun:
      name: dry_run
      in: query
      schema: {type: boolean, default: false}
      description: Says what would happen, and changes nothing.
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      schema: {type: string, minLength: 1, maxLength: 255}
      description: For seven days, the same request from the same caller gets the first reply. Another request with the key gets 422.
    IfMatch:
      name: If-Match
      in: header
      schema: {type: string}
      description: The ETag that you read. If the cohort has changed since, the answer is 412.
    IfNoneMatch:
      name: If-None-Match
      in: header
      schema: {type: string}
      description: With *, a cohort that exists is left alone, and the answer is 412.
    WebhookId:
      name: webhook-id
      in: header
      required: true
      schema: {type: string}
      description: As in the Standard Webhooks specification.
    WebhookTimestamp:
      name: webhook-timestamp
      in: header
      required: true
      schema: {type: string, pattern: '^[0-9]+$'}
      description: Seconds since 1970.
    WebhookSignature:
      name: webhook-signature
      in: header
      required: true
      schema: {type: string}
      description: v1, a comma and the HMAC-SHA256 in Base64. Several are separated by spaces.
  headers:
    ETag: {required: true, description: For If-Match., schema: {type: string}}
  responses:
    Unreadable:
      description: 'The body cannot be read: malformed_json, malformed_csv, wrong_charset or unknown_charset.'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Unauthenticated:
      description: missing_token, invalid_token or bad_signature.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Forbidden:
      description: 'The token does not allow this: forbidden or email_not_verified.'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    NotFound:
      description: not_found, also for another student's things. Another context may say so for a moment after a change.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    BrokenLink:
      description: not_found, or for a browser a page that says what to do.
      content:
        application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}
        text/html: {schema: {type: string}}
    Stale:
      description: 'If-Match or If-None-Match does not hold: precondition_failed.'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Refused:
      description: The present state does not allow it. The operation's description lists the codes.
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    TooLarge:
      description: 'Over a stated limit: too_large.'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Invalid:
      description: 'A value breaks a rule, or a field or parameter is unknown: invalid, or a more exact code.'
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Throttled:
      description: 'Too many requests: throttled or too_many_guesses.'
      headers:
        Retry-After: {required: true, description: Seconds to wait., schema: {type: string}}
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Unavailable:
      description: 'Repeat the request, with the same Idempotency-Key if it had one: unavailable.'
      headers:
        Retry-After: {required: true, description: Seconds to wait., schema: {type: string}}
      content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
    Taken: {description: The event is taken. After any other answer it is sent again.}
  schemas:
    Problem:
      description: An RFC 9457 problem.
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: {type: string, const: 'about:blank'}
        title: {type: string}
        status: {type: integer}
        code: {type: string, description: 'Stable: this is what programs test.'}
        detail: {type: string, description: For people. Its wording may change.}
        field:
          type: string
          description: The field, parameter or header at fault, such as price.amount.
        enrollment_id: {$ref: schemas/Id.json, description: The enrollment or order that stands in the way.}
        retry_after: {type: string, description: As the Retry-After header.}
    NextCursor:
      type: [string, 'null']
      description: The list goes on for as long as this is not null, even after a page with no items.
    Address:
      type: string
      format: idn-email
      maxLength: 254
      description: An e-mail address. Case does not count, and only ASCII may come before the @.
    Duration:
      type: string
      pattern: ^P([0-9]+D)?(T([0-9]+H)?([0-9]+M)?([0-9]+(\.[0-9]+)?S)?)?$
      description: As in ISO 8601, such as P30D, and at least PT1S.
    Terms:
      description: What staff say about a cohort. What is left out gets its default, also when the cohort exists.
      type: object
      required: [title, capacity, price, starts_at]
      additionalProperties: false
      properties:
        title: {type: string, minLength: 1, maxLength: 200}
        capacity: {type: integer, minimum: 0, maximum: 100000}
        price:
          $ref: schemas/Money.json
          description: Zero confirms without payment. A new price leaves held seats at theirs. Students pay it rounded down
            to what a card provider can take.
        starts_at: {type: string, format: date-time}
        opens_at:
          type: [string, 'null']
          format: date-time
          description: Before closes_at. By default enrollment is open at once.
        closes_at:
          type: [string, 'null']
          format: date-time
          description: By default starts_at. Those who still wait are then cancelled and told.
        refund_until:
          type: [string, 'null']
          format: date-time
          description: By default starts_at. Until then a student may cancel for a full refund. For those who have joined, it only moves later.
        payment_window:
          anyOf: [{$ref: '#/components/schemas/Duration'}, {type: 'null'}]
          description: At most P180D, counted from when the seat is held. By default PT48H. It ends at
            starts_at at the latest, but that never cuts it below 30 minutes.
        time_zone:
          type: [string, 'null']
          description: For times in mail and on pages, such as Europe/Kyiv. By default UTC.
        external_id:
          type: [string, 'null']
          minLength: 1
          maxLength: 200
          description: The course in the school's LMS.
        classroom_url:
          type: [string, 'null']
          maxLength: 2000
          pattern: ^https?://
          description: Shown only to confirmed students.
        description:
          type: [string, 'null']
          minLength: 1
          maxLength: 10000
          description: Markdown with no raw HTML, and with links only to http, https, mailto and tel addresses.
        schedule: {type: [string, 'null'], minLength: 1, maxLength: 200, description: One line of text.}
        ends_at: {type: [string, 'null'], format: date-time, description: After starts_at.}
        listed: {type: [boolean, 'null'], description: False keeps it out of the public list. Its link still works.}
        price_steps:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/PriceStep'}
          maxItems: 10
          description: In the order of their dates. The first that has not passed applies, and after them price. A promo code applies on top.
        questions: {type: [array, 'null'], items: {$ref: '#/components/schemas/Question'}, maxItems: 20}
        terms_url: {type: [string, 'null'], maxLength: 2000, pattern: '^https?://', description: Enrolling and ordering then need accept_terms.}
        withdrawal_period:
          anyOf: [{$ref: '#/components/schemas/Duration'}, {type: 'null'}]
          description: At most P366D. A student's refund deadline is the later of refund_until and this long after confirming.
        admission:
          anyOf: [{$ref: '#/components/schemas/Admission'}, {type: 'null'}]
          description: By default open.
        plans: {type: [array, 'null'], items: {$ref: '#/components/schemas/Plan'}, maxItems: 5}
        cohort_id: {type: string, description: 'Ignored, so that what was read can be sent back.'}
        cancelled: {type: boolean, description: Ignored likewise.}
      examples:
        - title: Distributed Systems
          capacity: 30
          price: {amount: 3000000, currency: RUB}
          starts_at: '2040-09-01T18:00:00+03:00'
          time_zone: Europe/Moscow
        - title: Data Engineering
          capacity: 20
          price: {amount: 90000, currency: EUR}
          starts_at: '2040-10-01T18:00:00+02:00'
          description: Twelve weeks of **live** classes.
          price_steps: [{until: '2040-08-01T00:00:00Z', price: {amount: 75000, currency: EUR}}]
          questions: [{id: level, label: 'How well do you know SQL?', kind: choice, choices: [A little, Well], required: true}]
          terms_url: https://school.example/terms
          withdrawal_period: P14D
          admission: approval
          plans: [{id: monthly, parts: 3, interval: P30D}]
    Admission:
      type: string
      enum: [open, approval]
      description: With approval an enrollment is applied, and has no seat or invoice, until staff decide.
    PriceStep:
      type: object
      required: [until, price]
      additionalProperties: false
      properties:
        until: {type: string, format: date-time}
        price: {$ref: schemas/Money.json}
    Question:
      type: object
      required: [id, label]
      additionalProperties: false
      properties:
        id: {$ref: schemas/Id.json}
        label: {type: string, minLength: 1, maxLength: 500}
        kind: {type: [string, 'null'], enum: [text, choice, yes_no, null], description: By default text.}
        choices:
          type: [array, 'null']
          items: {type: string, minLength: 1, maxLength: 200}
          maxItems: 50
          uniqueItems: true
          description: For the kind choice, and for no other.
        required: {type: [boolean, 'null'], description: By default false.}
    Plan:
      description: A way to pay in parts, at no extra cost. The first part takes what does not divide, and confirms the seat.
      type: object
      required: [id, parts, interval]
      additionalProperties: false
      properties:
        id: {$ref: schemas/Id.json}
        parts: {type: integer, minimum: 2, maximum: 12}
        interval: {$ref: '#/components/schemas/Duration', description: 'Between two parts, at most P366D.'}
        grace:
          anyOf: [{$ref: '#/components/schemas/Duration'}, {type: 'null'}]
          description: How long a part may be late before access is suspended. By default P7D, and at most P180D.
    TermsPatch:
      description: Any of the fields of Terms, by the same rules.
      type: object
      propertyNames:
        enum: [title, capacity, price, starts_at, opens_at, closes_at, refund_until, payment_window, time_zone, external_id, classroom_url,
          description, schedule, ends_at, listed, price_steps, questions, terms_url, withdrawal_period, admission, plans, cohort_id, cancelled]
      examples: [{title: Distributed Systems II}]
    Cohort:
      description: A cohort with its terms.
      type: object
      required: [cohort_id, title, capacity, price, starts_at, opens_at, closes_at, refund_until, payment_window, time_zone, external_id,
        description, schedule, ends_at, listed, price_steps, questions, terms_url, withdrawal_period, admission, plans, cancelled]
      properties:
        cohort_id: {$ref: schemas/Id.json}
        title: {type: string}
        capacity: {type: integer, minimum: 0}
        price: {$ref: schemas/Money.json}
        starts_at: {type: string, format: date-time}
        opens_at: {type: [string, 'null'], format: date-time}
        closes_at: {type: string, format: date-time}
        refund_until: {type: string, format: date-time}
        payment_window: {$ref: '#/components/schemas/Duration'}
        time_zone: {type: string}
        external_id: {type: [string, 'null']}
        classroom_url: {type: [string, 'null'], description: Only for staff.}
        description: {type: [string, 'null']}
        schedule: {type: [string, 'null']}
        ends_at: {type: [string, 'null'], format: date-time}
        listed: {type: boolean}
        price_steps: {type: array, items: {$ref: '#/components/schemas/PriceStep'}}
        questions: {type: array, items: {$ref: '#/components/schemas/Question'}}
        terms_url: {type: [string, 'null']}
        withdrawal_period: {anyOf: [{$ref: '#/components/schemas/Duration'}, {type: 'null'}]}
        admission: {$ref: '#/components/schemas/Admission'}
        plans: {type: array, items: {$ref: '#/components/schemas/Plan'}}
        cancelled: {type: boolean}
    CohortPage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Cohort'}}
        next_cursor: {$ref: '#/components/schemas/NextCursor'}
    Seats:
      description: A projection, which may be a moment behind. An order's seats are held or confirmed whether or not they have attendees.
      type: object
      required: [cohort_id, capacity, free, held, confirmed, waiting]
      properties:
        cohort_id: {$ref: schemas/Id.json}
        capacity: {type: integer, format: int64, minimum: 0}
        free: {type: integer, format: int64, minimum: 0}
        held: {type: integer, format: int64, minimum: 0}
        confirmed: {type: integer, format: int64, minimum: 0}
        waiting: {type: integer, format: int64, minimum: 0}
    CohortCancellation:
      description: What cancelling does, or would do.
      type: object
      required: [cohort_id, dry_run, students, orders, refund, refunds, paid_outside]
      properties:
        cohort_id: {$ref: schemas/Id.json}
        dry_run: {type: boolean}
        students: {type: integer, minimum: 0, description: How many enrollments are live.}
        orders: {type: integer, minimum: 0, description: How many orders are live.}
        refund:
          $ref: schemas/Money.json
          description: What would go back through Matricula, in the cohort's present currency.
        refunds:
          type: array
          items: {$ref: schemas/Money.json}
          description: The same in every currency.
        paid_outside:
          type: integer
          format: int64
          minimum: 0
          description: How many paid the school directly, and must be refunded by hand.
    PromoTerms:
      description: Give percent_off or amount_off, and not both.
      type: object
      additionalProperties: false
      properties:
        percent_off: {type: [integer, 'null'], minimum: 1, maximum: 100}
        amount_off: {anyOf: [{$ref: schemas/Money.json}, {type: 'null'}]}
        max_uses:
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000
          description: A person can use a code once. An unpaid enrollment that ends gives its use back.
        expires_at: {type: [string, 'null'], format: date-time}
        cohort_ids:
          type: [array, 'null']
          items: {$ref: schemas/Id.json}
          minItems: 1
          maxItems: 100
          description: By default every cohort.
        emails:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Address'}
          minItems: 1
          maxItems: 200
          description: Who may use it. By default everyone.
      examples: [{percent_off: 25, max_uses: 100}]
    PromoCode:
      type: object
      required: [code, uses, percent_off, amount_off, max_uses, expires_at, cohort_ids, emails]
      properties:
        code: {$ref: schemas/Id.json, description: In capitals.}
        uses: {type: integer, minimum: 0}
        percent_off: {type: [integer, 'null']}
        amount_off: {anyOf: [{$ref: schemas/Money.json}, {type: 'null'}]}
        max_uses: {type: [integer, 'null']}
        expires_at: {type: [string, 'null'], format: date-time}
        cohort_ids: {type: [array, 'null'], items: {$ref: schemas/Id.json}}
        emails: {type: [array, 'null'], items: {type: string}, description: Empty once all of them have been erased.}
    PromoCodePage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/PromoCode'}}
        next_cursor: {$ref: '#/components/schemas/NextCursor'}
    Quote:
      description: Its dates are those of a seat that is held and confirmed now.
      type: object
      required: [price, list_price, promo_code, price_until, outlook, seats_free, pay_by, refund_until, withdrawal_period, plan, instalments,
        grace, title, starts_at, ends_at, schedule, time_zone, terms_url, questions]
      properties:
        price: {$ref: schemas/Money.json}
        list_price: {$ref: schemas/Money.json, description: With no early price and no code.}
        promo_code: {anyOf: [{$ref: schemas/Id.json}, {type: 'null'}]}
        price_until: {type: [string, 'null'], format: date-time, description: When the early price ends.}
        outlook: {type: string, enum: [seat, waitlist, application, not_open, closed, cancelled], description: What enrolling would lead to.}
        seats_free: {type: integer, format: int64, minimum: 0, description: Zero while anyone waits.}
        pay_by: {type: [string, 'null'], format: date-time}
        refund_until: {type: string, format: date-time}
        withdrawal_period: {anyOf: [{$ref: '#/components/schemas/Duration'}, {type: 'null'}]}
        plan: {anyOf: [{$ref: schemas/Id.json}, {type: 'null'}]}
        instalments: {type: array, items: {$ref: '#/components/schemas/Instalment'}, description: Empty without a plan.}
        grace: {anyOf: [{$ref: '#/components/schemas/Duration'}, {type: 'null'}]}
        title: {type: string}
        starts_at: {type: string, format: date-time}
        ends_at: {type: [string, 'null'], format: date-time}
        schedule: {type: [string, 'null']}
        time_zone: {type: string}
        terms_url: {type: [string, 'null']}
        questions: {type: array, items: {$ref: '#/components/schemas/Question'}}
    SeatRequest:
      description: The token supplies what is missing. Only staff may name someone else.
      type: object
      additionalProperties: false
      properties:
        student: {anyOf: [{$ref: '#/components/schemas/Applicant'}, {type: 'null'}]}
        promo_code: {anyOf: [{$ref: schemas/Id.json}, {type: 'null'}]}
        expected_price:
          anyOf: [{$ref: schemas/Money.json}, {type: 'null'}]
          description: The quote's price. If the price is another by now, nobody is enrolled.
        plan: {type: [string, 'null'], description: The id of one of the cohort's plans. By default the price is paid at once.}
        answers:
          type: [object, 'null']
          additionalProperties: {type: [string, boolean, 'null']}
          description: By the question's id, and true or false for yes_no. Each has 2,000 characters at most, and all together 6,000.
        accept_terms: {type: [boolean, 'null']}
        billing: {anyOf: [{$ref: '#/components/schemas/Billing'}, {type: 'null'}]}
      examples:
        - {student: {name: Ann Lee, email: ann@example.com}}
        - {plan: monthly, answers: {level: Well}, accept_terms: true}
    Billing:
      description: Whom a sale is made out to.
      type: object
      required: [name, country]
      additionalProperties: false
      properties:
        name: {type: string, minLength: 1, maxLength: 200}
        country: {type: string, pattern: '^[A-Z]{2}$', description: An ISO 3166 code.}
        company: {type: [boolean, 'null']}
        address: {anyOf: [{$ref: '#/components/schemas/PostalAddress'}, {type: 'null'}]}
        vat_id: {type: [string, 'null'], minLength: 1, maxLength: 40}
    PostalAddress:
      type: object
      additionalProperties: false
      properties:
        street: {type: [string, 'null'], minLength: 1, maxLength: 200}
        postal_code: {type: [string, 'null'], minLength: 1, maxLength: 20}
        city: {type: [string, 'null'], minLength: 1, maxLength: 100}
    Consent:
      description: Which terms were accepted, and when.
      type: object
      required: [url, accepted_at]
      properties:
        url: {type: string}
        accepted_at: {type: string, format: date-time}
    Applicant:
      type: object
      additionalProperties: false
      properties:
        id:
          type: [string, 'null']
          minLength: 1
          maxLength: 255
          description: The subject of their tokens.
        name: {type: [string, 'null'], minLength: 1, maxLength: 200}
        email: {anyOf: [{$ref: '#/components/schemas/Address'}, {type: 'null'}]}
        locale:
          type: [string, 'null']
          pattern: ^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}$
          description: The language of their mail.
    Correction:
      type: object
      additionalProperties: false
      properties:
        name: {type: string, minLength: 1, maxLength: 200, description: Not an e-mail address.}
        email: {$ref: '#/components/schemas/Address'}
        locale: {type: string, pattern: '^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}$'}
      examples: [{name: Ann Lee}]
    Profile:
      description: What is left out stays as it is.
      type: object
      additionalProperties: false
      properties:
        name: {type: [string, 'null'], minLength: 1, maxLength: 200, description: Not an e-mail address.}
        locale: {type: [string, 'null'], pattern: '^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}$'}
      examples: [{name: Ann Lee, locale: uk}]
    Enrollment:
      description: A student's way through a cohort.
      type: object
      required: [enrollment_id, cohort_id, student, status, price, promo_code, paid_outside, pay_by, refund_until, position, completed,
        reason, created_at, plan, suspended, order_id, answers, terms, billing]
      properties:
        enrollment_id: {$ref: schemas/Id.json}
        cohort_id: {$ref: schemas/Id.json}
        student:
          anyOf: [{$ref: schemas/Student.json}, {type: 'null'}]
          description: Null once erased.
        status: {$ref: schemas/EnrollmentStatus.json}
        price: {$ref: schemas/Money.json}
        promo_code: {anyOf: [{$ref: schemas/Id.json}, {type: 'null'}]}
        paid_outside: {type: boolean, description: 'Imported as paid, so it has no invoice.'}
        pay_by: {type: [string, 'null'], format: date-time, description: While payment is pending. An attendee has none.}
        refund_until: {type: string, format: date-time, description: This student's own. A transfer does not move it.}
        completed: {type: boolean, description: They have completed this cohort or one that they were transferred from.}
        position:
          type: [integer, 'null']
          format: int64
          minimum: 1
          description: The place in the line, while waitlisted.
        reason: {anyOf: [{$ref: schemas/EndReason.json}, {type: 'null'}]}
        created_at: {type: string, format: date-time}
        plan: {anyOf: [{$ref: schemas/Id.json}, {type: 'null'}]}
        suspended: {type: boolean, description: 'An instalment is past its grace, so access is closed. The status stays confirmed.'}
        order_id:
          anyOf: [{$ref: schemas/Id.json}, {type: 'null'}]
          description: The order whose seat an attendee has. Their price is 0.
        answers: {type: object, additionalProperties: {type: [string, boolean]}, description: By the question's id.}
        terms: {anyOf: [{$ref: '#/components/schemas/Consent'}, {type: 'null'}]}
        billing: {anyOf: [{$ref: '#/components/schemas/Billing'}, {type: 'null'}]}
    EnrollmentPage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Enrollment'}}
        next_cursor: {$ref: '#/components/schemas/NextCursor'}
    Cancellation:
      type: object
      additionalProperties: false
      properties:
        refund:
          anyOf: [{$ref: schemas/Money.json}, {type: 'null'}]
          description: What goes back now, by default all that is kept for the seat. A student may only send 0.
        revoke_certificate:
          type: [boolean, 'null']
          description: Staff only. By default a graduate's certificate stays valid.
    Extension:
      type: object
      required: [pay_by]
      additionalProperties: false
      properties: {pay_by: {type: string, format: date-time}}
    Transfer:
      type: object
      required: [cohort_id]
      additionalProperties: false
      properties:
        cohort_id: {$ref: schemas/Id.json}
        surcharge:
          anyOf: [{$ref: schemas/Money.json}, {type: 'null'}]
          description: One more instalment, due within the new cohort's payment window.
      examples: [{cohort_id: systems-2, surcharge: {amount: 500000, currency: RUB}}]
    CohortChoice:
      type: object
      required: [cohort_id]
      additionalProperties: false
      properties: {cohort_id: {$ref: schemas/Id.json}}
    OrderRequest:
      type: object
      required: [seats, billing]
      additionalProperties: false
      properties:
        seats: {type: integer, minimum: 1, maximum: 100}
        billing: {$ref: '#/components/schemas/Billing'}
        purchase_order: {type: [string, 'null'], minLength: 1, maxLength: 100, description: The buyer's own reference.}
        accept_terms: {type: [boolean, 'null']}
        expected_price:
          anyOf: [{$ref: schemas/Money.json}, {type: 'null'}]
          description: Of all the seats together. If the total is another by now, nothing is ordered.
        buyer:
          anyOf: [{$ref: '#/components/schemas/Applicant'}, {type: 'null'}]
          description: By default the caller. Only staff may name someone else.
      examples: [{seats: 3, billing: {name: Acme GmbH, country: DE, company: true}, purchase_order: PO-1042}]
    Order:
      type: object
      required: [order_id, cohort_id, status, seats, unassigned, seat_price, total, pay_by, refund_until, buyer, billing, purchase_order, terms,
        attendees, reason, created_at]
      properties:
        order_id: {$ref: schemas/Id.json, description: 'It starts with ord_. In invoices, the ledger and health, and for providers, it is the enrollment_id.'}
        cohort_id: {$ref: schemas/Id.json}
        status: {$ref: schemas/OrderStatus.json}
        seats: {type: integer, minimum: 1}
        unassigned: {type: integer, minimum: 0, description: How many more attendees can be named.}
        seat_price: {$ref: schemas/Money.json}
        total: {$ref: schemas/Money.json}
        pay_by: {type: [string, 'null'], format: date-time, description: While payment is pending or it is on account.}
        refund_until: {type: string, format: date-time}
        buyer:
          anyOf: [{$ref: schemas/Student.json}, {type: 'null'}]
          description: Null once erased, as billing and purchase_order then are.
        billing: {anyOf: [{$ref: '#/components/schemas/Billing'}, {type: 'null'}]}
        purchase_order: {type: [string, 'null']}
        terms: {anyOf: [{$ref: '#/components/schemas/Consent'}, {type: 'null'}]}
        attendees: {type: array, items: {$ref: '#/components/schemas/Attendee'}}
        reason: {anyOf: [{$ref: schemas/EndReason.json}, {type: 'null'}]}
        created_at: {type: string, format: date-time}
    OrderPage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Order'}}
        next_cursor: {$ref: '#/components/schemas/NextCursor'}
    Attendee:
      description: All that a buyer may know of an attendee. Erasure leaves no name, address or link.
      type: object
      required: [enrollment_id, name, email, status, completed, certificate_url]
      properties:
        enrollment_id: {$ref: schemas/Id.json}
        name: {type: [string, 'null']}
        email: {type: [string, 'null']}
        status: {$ref: schemas/EnrollmentStatus.json}
        completed: {type: boolean}
        certificate_url: {type: [string, 'null'], format: uri}
    Naming:
      type: object
      required: [name, email]
      additionalProperties: false
      properties:
        name: {type: string, minLength: 1, maxLength: 200, description: Not an e-mail address.}
        email: {$ref: '#/components/schemas/Address'}
        locale: {type: [string, 'null'], pattern: '^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}$', description: By default the buyer's.}
      examples: [{name: Ben Ode, email: ben@acme.example}]
    OrderCancellation:
      type: object
      additionalProperties: false
      properties:
        seats:
          type: [integer, 'null']
          minimum: 1
          maximum: 100
          description: Staff only. Releases so many unassigned seats and keeps the rest. The total falls by their price.
        refund:
          anyOf: [{$ref: schemas/Money.json}, {type: 'null'}]
          description: As for an enrollment. With seats it is only for a paid order, and the total falls by this instead.
        revoke_certificate: {type: [boolean, 'null'], description: 'Staff only, and not with seats.'}
      examples: [{seats: 1}]
    Me:
      description: What the token says, with the name and language that the caller has chosen.
      type: object
      required: [id, name, email, email_verified, locale, roles]
      properties:
        id: {type: string}
        name: {type: [string, 'null']}
        email: {type: [string, 'null']}
        email_verified: {type: boolean}
        locale: {type: [string, 'null']}
        roles: {type: array, items: {type: string, enum: [staff, lms]}}
    ErasureRequest:
      type: object
      required: [email]
      additionalProperties: false
      properties:
        email: {$ref: '#/components/schemas/Address'}
        student_id: {type: [string, 'null'], minLength: 1, maxLength: 255, description: 'Who is meant, where several have used the address.'}
      examples: [{email: gone@example.com}]
    Erasure:
      type: object
      required: [enrollments]
      properties: {enrollments: {type: integer, minimum: 0, description: How many enrollments and orders were erased.}}
    RosterImport:
      type: object
      required: [items, dry_run, sheet, columns, will_wait]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/RosterResult'}}
        dry_run: {type: boolean}
        sheet: {type: [string, 'null'], description: The workbook's sheet that was read. Null for CSV.}
        columns:
          type: object
          description: What each heading was read as, in the file's order.
          additionalProperties: {$ref: '#/components/schemas/RosterColumn'}
        will_wait: {type: integer, minimum: 0, description: How many of the enrolled rows find no seat behind those already in the line.}
    RosterColumn:
      type: string
      enum: [email, name, first_name, middle_name, last_name, second_last_name, student_id, locale, promo_code, paid, status,
        enrollment_id, ignore]
    RosterResult:
      type: object
      required: [row, email, name, result, reason, enrollment_id]
      properties:
        row: {type: integer, minimum: 1, description: As a spreadsheet numbers it.}
        email: {type: string}
        name: {type: [string, 'null'], description: As it was read. The reply may cut a very long one with an ellipsis.}
        result: {type: string, enum: [enrolled, skipped, rejected]}
        reason: {type: [string, 'null']}
        enrollment_id: {anyOf: [{$ref: schemas/Id.json}, {type: 'null'}]}
    Invoice:
      description: The money of an enrollment or an order. The sums are in the invoice's currency, and balances has every currency.
      type: object
      required: [enrollment_id, status, total, due, processing, received, refunded, charged_back, owed, pay_by, pay_url, payments, refunds,
        instalments, balances, decisions]
      properties:
        enrollment_id: {$ref: schemas/Id.json}
        status: {$ref: schemas/InvoiceStatus.json}
        total:
          anyOf: [{$ref: schemas/Money.json}, {type: 'null'}]
          description: Null for unmatched money.
        due:
          anyOf: [{$ref: schemas/Money.json}, {type: 'null'}]
          description: What is left to pay, while the invoice is open.
        processing: {type: boolean, description: Payments that are on their way cover what is due.}
        received: {$ref: schemas/Money.json}
        owed: {$ref: schemas/Money.json, description: What is on its way back.}
        refunded: {$ref: schemas/Money.json}
        charged_back: {$ref: schemas/Money.json}
        pay_by: {type: [string, 'null'], format: date-time}
        pay_url: {type: [string, 'null'], format: uri}
        instalments: {type: array, items: {$ref: '#/components/schemas/Instalment'}, description: A price that is paid at once is one.}
        payments: {type: array, items: {$ref: '#/components/schemas/Payment'}}
        refunds: {type: array, items: {$ref: '#/components/schemas/Refund'}}
        balances: {type: array, items: {$ref: schemas/Balance.json}}
        decisions: {type: array, items: {$ref: schemas/Decision.json}, description: Shown only to staff.}
    Instalment:
      type: object
      required: [number, due_at, amount]
      properties:
        number: {type: integer, minimum: 1}
        due_at: {type: string, format: date-time}
        amount: {$ref: schemas/Money.json}
        status:
          type: string
          enum: [open, paid, overdue, waived]
          description: In an invoice, and not in a quote. What was unpaid when the invoice closed is waived.
    InstalmentChange:
      description: Give due_at or waived, and not both.
      type: object
      additionalProperties: false
      properties:
        due_at:
          type: [string, 'null']
          format: date-time
          description: In the next five years. The first part holds the seat, so it moves only later, and by 180 days at most.
        waived: {type: [boolean, 'null'], enum: [true, null], description: It cannot be undone.}
      examples: [{waived: true}]
    Payment:
      type: object
      required: [payment_id, provider, status, amount, charged_back, value_date, named, payer, reason, assigned_to]
      properties:
        payment_id: {type: string}
        provider: {$ref: '#/components/schemas/Provider'}
        status:
          type: string
          enum: [pending, authorized, failed, succeeded, charged_back, voided, reassigned]
        value_date: {type: [string, 'null'], format: date}
        named: {type: [string, 'null'], description: 'What the provider gave as the enrollment''s id, if it was another.'}
        payer: {type: [string, 'null'], description: Only while the money is unmatched.}
        reason: {type: [string, 'null'], description: Why it was voided. Shown only to staff.}
        assigned_to: {anyOf: [{$ref: schemas/Id.json}, {type: 'null'}]}
        amount: {$ref: schemas/Money.json}
        charged_back: {$ref: schemas/Money.json}
    Provider: {type: string, enum: [gateway, stripe, bank, outside]}
    PaymentStatus:
      type: string
      enum: [pending, authorized, failed, succeeded, charged_back]
      description: Only succeeded is money.
    Refund:
      type: object
      required: [refund_id, enrollment_id, payment_id, provider, provider_refund_id, reference, status, amount, cause, reason, requested_at]
      properties:
        refund_id: {type: string}
        enrollment_id: {$ref: schemas/Id.json}
        payment_id: {type: string}
        provider: {$ref: '#/components/schemas/Provider'}
        provider_refund_id: {type: [string, 'null']}
        reference: {type: [string, 'null'], description: Of the bank transfer by which staff sent it.}
        status:
          type: string
          enum: [manual, pending, succeeded, failed, cancelled]
          description: Manual is a bank transfer that staff send back and then settle.
        amount: {$ref: schemas/Money.json}
        cause: {$ref: schemas/RefundCause.json}
        reason: {type: [string, 'null'], description: Shown only to staff.}
        requested_at: {type: string, format: date-time}
        refunds:
          type: array
          items: {$ref: '#/components/schemas/Refund'}
          description: 'Only in the reply that creates it: one refund for each payment that the amount spans.'
    BankTransfer:
      type: object
      required: [reference, amount]
      additionalProperties: false
      properties:
        reference:
          type: string
          minLength: 1
          maxLength: 140
          description: The bank's reference. The same one again, in any case or spacing, records nothing new.
        amount: {$ref: schemas/Money.json}
        value_date: {type: [string, 'null'], format: date, description: When it reached the account.}
      examples: [{reference: 'Statement 12, line 3', amount: {amount: 100000, currency: RUB}}]
    Voiding:
      type: object
      required: [reason]
      additionalProperties: false
      properties: {reason: {type: string, minLength: 1, maxLength: 500}}
    Assignment:
      type: object
      required: [enrollment_id]
      additionalProperties: false
      properties: {enrollment_id: {$ref: schemas/Id.json}}
    Settlement:
      type: object
      additionalProperties: false
      properties: {reference: {type: [string, 'null'], minLength: 1, maxLength: 140, description: Of your bank transfer. The student is told it.}}
    RefundRequest:
      type: object
      required: [amount, reason]
      additionalProperties: false
      properties:
        amount: {$ref: schemas/Money.json}
        reason: {type: string, minLength: 1, maxLength: 500}
      examples: [{amount: {amount: 50000, currency: RUB}, reason: A missed lecture}]
    LedgerEntry:
      description: Entries are never changed, only reversed.
      type: object
      required: [entry_id, occurred_at, type, amount, enrollment_id, provider, reference, payment_id, value_date]
      properties:
        entry_id: {type: string}
        occurred_at: {type: string, format: date-time}
        type:
          type: string
          enum: [payment, refund, chargeback, payment_reversal, refund_reversal, chargeback_reversal]
        amount: {$ref: schemas/Money.json}
        enrollment_id: {$ref: schemas/Id.json}
        provider: {$ref: '#/components/schemas/Provider'}
        reference: {type: string, description: The provider's id of this movement.}
        value_date: {type: [string, 'null'], format: date}
        payment_id: {type: string}
    LedgerPage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/LedgerEntry'}}
        next_cursor: {$ref: '#/components/schemas/NextCursor'}
    Decimal:
      type: string
      pattern: ^[0-9]{1,40}(\.[0-9]{1,40})?$
      description: Major units, such as 30000.00.
    GatewayPayment:
      description: All that the gateway knows of one payment.
      type: object
      required: [payment_id, enrollment_id, status, amount, currency]
      properties:
        payment_id: {type: string, minLength: 1, maxLength: 255}
        enrollment_id: {type: string}
        status: {$ref: '#/components/schemas/PaymentStatus'}
        amount: {$ref: '#/components/schemas/Decimal'}
        currency: {$ref: schemas/Currency.json}
        charged_back_amount:
          anyOf: [{$ref: '#/components/schemas/Decimal'}, {type: 'null'}]
          description: By default the whole amount.
        refunds:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/GatewayRefund'}
        payer: {type: [string, 'null'], description: Who paid. It helps staff with money that names no enrollment.}
      examples:
        - payment_id: pay_example
          enrollment_id: enr_example
          status: succeeded
          amount: '30000.00'
          currency: RUB
    GatewayRefund:
      type: object
      required: [refund_id, status, amount]
      properties:
        refund_id: {type: string, minLength: 1, maxLength: 255}
        reference: {type: [string, 'null'], description: 'Ours, if we asked for the refund.'}
        status: {type: string, enum: [pending, succeeded, failed]}
        amount: {$ref: '#/components/schemas/Decimal'}
    Receipt:
      type: object
      required: [received]
      properties: {received: {type: boolean, const: true}}
    Access:
      type: object
      required: [enrollment_id, cohort_id, status, reason, classroom_url, completed_at]
      properties:
        enrollment_id: {$ref: schemas/Id.json}
        cohort_id: {$ref: schemas/Id.json}
        status: {type: string, enum: [open, closed]}
        reason: {type: [string, 'null'], enum: [overdue, null], description: While it is suspended for a late instalment.}
        classroom_url: {type: [string, 'null'], description: While access is open.}
        completed_at: {type: [string, 'null'], format: date-time}
    Completion:
      type: object
      required: [enrollment_id, completed_at]
      properties:
        enrollment_id: {$ref: schemas/Id.json}
        completed_at: {type: string, format: date-time}
    Graduates:
      type: object
      required: [emails]
      additionalProperties: false
      properties: {emails: {type: array, items: {type: string}, maxItems: 5000}}
      examples: [{emails: [ann@example.com]}]
    Completions:
      type: object
      required: [items]
      properties: {items: {type: array, items: {$ref: '#/components/schemas/CompletionResult'}}}
    CompletionResult:
      type: object
      required: [email, result, reason, enrollment_id]
      properties:
        email: {type: string}
        result: {type: string, enum: [completed, already_completed, rejected]}
        reason: {type: [string, 'null']}
        enrollment_id: {anyOf: [{$ref: schemas/Id.json}, {type: 'null'}]}
    Certificate:
      type: object
      required: [number, name, cohort_title, issued_at, status, verify_url]
      properties:
        number: {$ref: schemas/CertificateNumber.json}
        name: {type: [string, 'null'], description: 'Null while it waits for a name, and once erased.'}
        cohort_title: {type: string}
        issued_at: {type: string, format: date-time}
        status: {type: string, enum: [awaiting_name, valid, revoked, erased]}
        verify_url: {type: string, format: uri}
    Revocation:
      type: object
      required: [reason]
      additionalProperties: false
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: A note for staff, never shown in public.
    Renaming:
      type: object
      required: [name]
      additionalProperties: false
      properties: {name: {type: string, minLength: 1, maxLength: 200}}
    Moment:
      description: One event, without its data.
      type: object
      required: [enrollment_id, type, occurred_at, actor, event_id, correlation_id, aggregate_version]
      properties:
        enrollment_id: {$ref: schemas/Id.json}
        type: {type: string}
        occurred_at: {type: string, format: date-time}
        actor:
          type: string
          description: student, staff:<subject>, lms:<subject>, provider or system.
        event_id: {type: string}
        correlation_id: {type: string}
        aggregate_version: {type: integer, format: int64, minimum: 0}
    Timeline:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Moment'}}
        next_cursor: {$ref: '#/components/schemas/NextCursor'}
    Report:
      type: object
      required: [cohort_id, seats, funnel, money, paid_outside]
      properties:
        cohort_id: {$ref: schemas/Id.json}
        seats: {$ref: '#/components/schemas/Seats'}
        funnel: {$ref: '#/components/schemas/Funnel'}
        money: {type: array, items: {$ref: schemas/Balance.json}}
        paid_outside: {type: array, items: {$ref: schemas/Balance.json}, description: Prices that a roster gave as paid. They are not in money.}
    Funnel:
      description: It counts people, and so no unassigned seat of an order. signed_up is the sum of the six statuses after it.
      type: object
      required: [signed_up, applied, waiting, held, confirmed, expired, cancelled, completed, certified]
      properties:
        signed_up: {type: integer, format: int64, minimum: 0}
        applied: {type: integer, format: int64, minimum: 0}
        waiting: {type: integer, format: int64, minimum: 0}
        held: {type: integer, format: int64, minimum: 0}
        confirmed: {type: integer, format: int64, minimum: 0}
        expired: {type: integer, format: int64, minimum: 0}
        cancelled: {type: integer, format: int64, minimum: 0}
        completed: {type: integer, format: int64, minimum: 0}
        certified: {type: integer, format: int64, minimum: 0}
    Health:
      description: What needs an operator. Each list stops at 500.
      type: object
      required: [status, outbox_lag_seconds, outbox_measured_at, dead_letters, stuck_sagas, refunds_owed, unmatched_money, decisions,
        checkout_failures, names_needed, overdue]
      properties:
        status: {type: string, enum: [ok, attention]}
        outbox_lag_seconds:
          type: [integer, 'null']
          format: int64
          minimum: 0
          description: Null until the first sweep.
        outbox_measured_at: {type: [string, 'null'], format: date-time}
        dead_letters:
          type: object
          additionalProperties: {type: integer, format: int64, minimum: 0}
          description: By queue.
        stuck_sagas: {type: array, items: {$ref: '#/components/schemas/StuckSaga'}}
        refunds_owed: {type: array, items: {$ref: '#/components/schemas/RefundOwed'}}
        unmatched_money: {type: array, items: {$ref: '#/components/schemas/UnmatchedMoney'}}
        decisions: {type: array, items: {$ref: '#/components/schemas/OpenDecision'}}
        checkout_failures: {type: array, items: {$ref: '#/components/schemas/CheckoutFailure'}}
        names_needed: {type: array, items: {$ref: '#/components/schemas/NameNeeded'}}
        overdue: {type: array, items: {$ref: '#/components/schemas/Overdue'}}
    Overdue:
      description: An instalment, or an order on account, whose date has passed.
      type: object
      required: [enrollment_id, number, due_at, amounts, suspend_at, processing]
      properties:
        enrollment_id: {$ref: schemas/Id.json}
        number: {type: integer, minimum: 1}
        due_at: {type: string, format: date-time}
        amounts: {type: array, items: {$ref: schemas/Money.json}}
        suspend_at: {type: [string, 'null'], format: date-time, description: When the grace ends. An order is never suspended.}
        processing: {type: boolean, description: A payment is on its way.}
    StuckSaga:
      description: A seat that is still held five minutes after its deadline.
      type: object
      required: [enrollment_id, pay_by]
      properties:
        enrollment_id: {$ref: schemas/Id.json}
        pay_by: {type: string, format: date-time}
    RefundOwed:
      description: An enrollment with refunds that have not arrived.
      type: object
      required: [topic, enrollment_id, since, amounts, status, refunds]
      properties:
        enrollment_id: {$ref: schemas/Id.json}
        since: {type: string, format: date-time}
        topic: {type: string, const: refund_owed}
        amounts: {type: array, items: {$ref: schemas/Money.json}}
        status: {type: string, enum: [failed, manual, pending], description: That of the most urgent.}
        refunds: {type: array, items: {$ref: schemas/Owed.json}}
    UnmatchedMoney:
      description: Money for which there is no invoice.
      type: object
      required: [topic, enrollment_id, since, amounts, payments]
      properties:
        enrollment_id: {$ref: schemas/Id.json}
        since: {type: string, format: date-time}
        topic: {type: string, const: unmatched}
        amounts: {type: array, items: {$ref: schemas/Money.json}}
        payments: {type: array, items: {$ref: schemas/Unmatched.json}, description: The first five. The invoice has all.}
    OpenDecision:
      description: Money that waits for staff to refund or keep it.
      type: object
      required: [enrollment_id, since, amounts, cause]
      properties:
        enrollment_id: {$ref: schemas/Id.json}
        since: {type: string, format: date-time}
        amounts: {type: array, items: {$ref: schemas/Money.json}}
        cause: {$ref: schemas/DecisionCause.json}
    CheckoutFailure:
      description: A student who pressed Pay and reached no checkout.
      type: object
      required: [enrollment_id, since, provider, reason]
      properties:
        enrollment_id: {$ref: schemas/Id.json}
        since: {type: string, format: date-time}
        provider: {type: string}
        reason: {type: string, description: In the provider's words.}
    NameNeeded:
      description: A graduate whose certificate waits for a name.
      type: object
      required: [enrollment_id, since]
      properties:
        enrollment_id: {$ref: schemas/Id.json}
        since: {type: string, format: date-time}
    DeadLetter:
      description: A message that its consumer gave up on.
      type: object
      required: [id, queue, received_at, type, enrollment_id, body]
      properties:
        id: {type: string}
        queue: {type: string}
        received_at: {type: string, format: date-time}
        type: {type: [string, 'null']}
        enrollment_id: {anyOf: [{$ref: schemas/Id.json}, {type: 'null'}]}
        body: {type: string, maxLength: 4000, description: 'Its beginning, if it is long.'}
    DeadLetterPage:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/DeadLetter'}}
        next_cursor: {$ref: '#/components/schemas/NextCursor'}
    Redrive:
      type: object
      required: [redriven, more]
      properties:
        redriven: {type: integer, minimum: 0}
        more: {type: boolean, description: Some are left. Ask again.}
    Discard:
      type: object
      required: [discarded]
      properties: {discarded: {type: string}}
