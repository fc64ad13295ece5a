#ifndef KL_EXPORT_H
#define KL_EXPORT_H

/* Gives a function the name under which JavaScript calls it. */
#define KL_EXPORT(name) __attribute__((used, export_name(name)))

#endif
