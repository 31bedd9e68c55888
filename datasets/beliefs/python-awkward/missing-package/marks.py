import cs101_course_helpers

def top_mark(marks):
    return cs101_course_helpers.largest(marks)
